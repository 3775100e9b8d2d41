import { serve } from "./serve.ts";

const { url } = await serve({ host: process.env.HOST, port: Number(process.env.PORT ?? 9208) });
console.log(`Play at ${url}`);
