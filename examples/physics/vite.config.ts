import { tautline } from "tautline/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [tautline({ server: "server/main.ts" })] });
