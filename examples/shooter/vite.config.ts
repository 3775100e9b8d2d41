import { tautline } from "tautline/vite";
import { defineConfig } from "vite";

/** For a small Docker image, the rest goes into the server's bundle. These are native, or load parts that may be missing. */
const UNBUNDLED = ["koffi", "ws", "ioredis", "prom-client"];

export default defineConfig(({ command }) => ({
  // The shooter has a panel of its own, which also works offline and in production.
  plugins: [tautline({ server: "server/main.ts", panel: false })],
  // Every interface, so that a phone can join, and because Firefox does not use WebRTC to a loopback address.
  server: { host: process.env.HOST || true },
  // The built page then works from any folder of a static host.
  base: "./",
  cacheDir: "../../node_modules/.vite/shooter",
  environments: { game: { resolve: command === "build" ? { noExternal: true, external: UNBUNDLED } : {} } },
}));
