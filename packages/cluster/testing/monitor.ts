import { Redis } from "ioredis";
import { onTestFinished } from "vitest";

/** Records every command that Redis gets. Call it before there is traffic: ioredis fails if one comes with MONITOR's answer. */
export async function monitorRedis(url: string): Promise<{ inspector: Redis; commands(): string }> {
  const inspector = new Redis(url);
  await inspector.ping();
  const monitor = await inspector.monitor();
  onTestFinished(() => {
    for (const each of [monitor, inspector]) each.disconnect();
  });
  let commands = "";
  monitor.on("monitor", (_, args) => {
    commands += `${args}\n`;
  });
  return { inspector, commands: () => commands };
}
