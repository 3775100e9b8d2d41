import { serve } from "./serve.ts";

const { url } = await serve({ host: process.env.HOST || "0.0.0.0", port: Number(process.env.PORT || 9208) });
console.log(`Play at ${url}`);
