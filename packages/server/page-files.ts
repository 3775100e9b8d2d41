import type { RequestListener } from "node:http";
import { join, sep } from "node:path";
import serveStatic from "serve-static";

/** Serves a built page. Each request looks at the disk, so a new build is served as soon as it is there. */
export function serveFiles(folder: string): RequestListener {
  // Vite puts a hash of its content in the name of every file here, so such a file never changes.
  const assets = join(folder, "assets") + sep;
  const serve = serveStatic(folder, {
    redirect: false,
    setHeaders(response, path) {
      const isHashed = path.startsWith(assets) && /-[\w-]{8}\.\w+$/.test(path);
      response.setHeader("cache-control", isHashed ? "max-age=31536000, immutable" : "no-cache");
    },
  });
  return (request, response) => {
    serve(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.status ?? 404, { "content-length": 0, "cache-control": "no-store" }).end();
    });
  };
}
