import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";

/** The kinds of file that the build makes. */
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
};
/** Names joined by slashes. None begins with a dot, so no path leads out of the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;
const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

/**
 * Serves the built page. Each request reads its file whole before it answers, so a new build is served as soon as it is
 * there, and a file that is gone or unreadable fails only that request.
 */
export function serveFiles(folder: string): RequestListener {
  return async (request, response) => {
    const path = (request.url as string).split("?")[0].replace(/^\/$/, "/index.html");
    if (!PLAIN_PATH.test(path)) return void response.writeHead(404).end();
    try {
      const body = await readFile(join(folder, path));
      response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
      // An asset's name holds a hash of its content.
      response.setHeader("cache-control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
      response.end(body);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (NO_SUCH_FILE.includes(code)) response.writeHead(404).end();
      else response.writeHead(500).end(`Could not read ${path}: ${code}`);
    }
  };
}
