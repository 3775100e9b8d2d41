import type { RequestListener } from "node:http";
import serveStatic from "serve-static";

/** Serves the built page. Each request looks at the disk, so a new build is served as soon as it is there. */
export function serveFiles(folder: string): RequestListener {
  const serve = serveStatic(folder, {
    redirect: false,
    setHeaders(response, path) {
      // The name of every file but the page holds a hash of its content.
      response.setHeader("cache-control", path.endsWith(".html") ? "no-cache" : "max-age=31536000, immutable");
    },
  });
  return (request, response) => {
    serve(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.status ?? 404, { "content-length": 0, "cache-control": "no-store" }).end();
    });
  };
}
