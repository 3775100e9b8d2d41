import { fileURLToPath } from "node:url";

export default {
  mode: "production",
  entry: { page: "./page.ts" },
  output: { path: fileURLToPath(new URL("dist/webpack", import.meta.url)), clean: true },
  module: { rules: [{ test: /\.ts$/, loader: "esbuild-loader", options: { target: "es2022" } }] },
};
