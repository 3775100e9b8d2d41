import { TautlineError } from "../bytes/index.ts";
import { isWorker, WORKER_CURE } from "./workers.ts";

/** What Node throws when it cannot listen. */
interface ListenError extends NodeJS.ErrnoException {
  readonly address?: string;
  readonly port?: number;
}

/** `port` is undefined for the user's own server, where only the error knows what was asked for. */
export function explain(cause: ListenError, kind: string, port = cause.port): never {
  if (cause instanceof TautlineError) throw cause;
  if (cause.code === "ABORT_ERR") {
    const cure = "call its listen() before Tautline's, and check that it emitted no `error`";
    throw new TautlineError("listen-failed", `The HTTP server is not listening: ${cure}`);
  }
  // A Unix socket has the port -1.
  const place =
    port !== undefined && port >= 0 ? `${kind} port ${port}` : (cause.address ?? "the HTTP server's address");
  if (cause.code === "EADDRINUSE") {
    const cure = isWorker()
      ? `if another worker holds it, note that ${WORKER_CURE}`
      : "stop what holds it, or listen on another";
    throw new TautlineError("port-in-use", `${place} is in use: ${cure}`, { cause });
  }
  const hostIsWrong = cause.code === "EADDRNOTAVAIL" || cause.syscall === "getaddrinfo";
  const portIsLow = cause.code === "EACCES" && port !== undefined && port >= 0 && port < 1024;
  let cure = cause.message;
  if (hostIsWrong) cure = "check that `host` is an address of this machine";
  else if (portIsLow) cure = "use a port above 1023";
  throw new TautlineError("listen-failed", `Could not listen on ${place} (${cause.code}): ${cure}`, { cause });
}
