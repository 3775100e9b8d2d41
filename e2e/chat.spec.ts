import { expect, test } from "@playwright/test";
import { Program } from "./support/program.ts";

test("the chat example carries text between two windows, and says who left and why it closed", async ({ context }) => {
  const env = { ...process.env, HOST: "127.0.0.1", PORT: "0", NO_COLOR: "1", FORCE_COLOR: "0" };
  const chat = new Program(["node_modules/vite/bin/vite.js", "examples/chat"], { env });
  try {
    const url = await chat.prints(/Local: +(\S+)\s/);
    const [first, second] = [await context.newPage(), await context.newPage()];
    for (const page of [first, second]) {
      await page.goto(url);
      await expect(page.getByRole("status")).toHaveText("Connected over webrtc");
    }

    await second.getByRole("textbox").fill("<i>héllo</i> 👋");
    await second.keyboard.press("Enter");
    await expect(second.getByRole("log")).toContainText("Guest 2: <i>héllo</i> 👋");
    await second.close();
    const lines = ["Guest 1 joined", "Guest 2 joined", "Guest 2: <i>héllo</i> 👋", "Guest 2 left"];
    await expect(first.getByRole("log").locator("p")).toHaveText(lines);
    await first.screenshot({ path: test.info().outputPath("chat.png") });

    await chat.stop("SIGINT");
    await expect(first.getByRole("status")).toContainText("Closed: the server is shutting down");
  } finally {
    await chat.stop();
  }
});
