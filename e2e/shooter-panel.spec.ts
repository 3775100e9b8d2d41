import { button, enter, expect, reading, soldiers, test } from "./support/shooter.ts";

test.beforeEach(({ game }) => void game.rooms.create({ name: "Den" }));

test("the keyboard works the panel, and a badge shows what is still set once it is closed", async ({ game, visit }) => {
  const page = await visit(game.url);
  await enter(page, game, "Den");
  const panel = page.getByRole("complementary", { name: "Network panel" });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "Network").press("Enter");
  await press("Tab", "Tab", "Enter");
  await expect(button(page, "Wi-Fi")).toHaveAttribute("aria-pressed", "true");
  await press("Tab", "Tab", "Tab");
  const [self] = soldiers(game);
  const { x, y } = self;
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("w");
  await expect.poll(() => self.y).toBeLessThan(y);
  expect(self.x).toBe(x);
  for (const key of ["ArrowRight", "w"]) await page.keyboard.up(key);
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(page.locator("#badge")).toBeHidden();
  await press("Escape");
  await expect(panel).toBeHidden();
  await expect(button(page, "Network")).toBeFocused();
  await expect(page.getByText("+35 ms · 10 ms jitter · 2% loss · no FEC")).toBeVisible();

  // After a click on the menu, Enter is still the chat's, and so is the first Escape.
  await button(page, "Network").click();
  await press("Enter");
  await expect(page.getByLabel("Message")).toBeFocused();
  await press("Escape");
  await button(page, "LAN").click();
  await page.getByLabel("FEC").check();
  await press("Escape");
  await expect(panel).toBeHidden();
  await expect(page.locator("#badge")).toBeHidden();
});

test("the panel says what jitter does, lists the world's bytes, and graphs the server's resends", async ({
  game,
  visit,
  relay,
}) => {
  const page = await visit(game.url);
  await enter(page, game, "Den");
  await button(page, "Network").click();
  await page.getByLabel("FEC").uncheck();
  await page.getByLabel("Jitter").fill("100");
  await expect(page.getByText("0–100 ms")).toBeVisible();
  await expect(page.getByText(/adds 100 ms or more to the round trip. The graph's jitter is lower/)).toBeVisible();
  await expect.poll(reading(page, "Round trip RTT")).toBeGreaterThan(100);
  expect(await reading(page, "jitter")()).toBeLessThan(50);

  // A kind is listed only while bytes of it arrive, so each check makes some.
  const [room] = game.rooms;
  const kinds = page.getByRole("table", { name: "Largest kinds" });
  const [[soldier], [score]] = [soldiers(game), room.state.world.shared.rows];
  const kindsAfterChanges = (): Promise<string> => {
    soldier.hue++;
    score.deaths = (score.deaths ?? 0) + 1;
    return kinds.innerText();
  };
  for (const kind of ["entity", "shared"]) {
    await expect.poll(kindsAfterChanges, { intervals: [100] }).toMatch(new RegExp(`${kind}\\s+\\d\\.\\d\\d`));
  }

  // Only the server sends anything reliable, and only its packets are lost.
  relay.down.set({ loss: 0.3 });
  const resendsAfterChat = async (): Promise<number> => {
    for (let count = 0; count < 20; count++) room.broadcast("chat", { text: "word ".repeat(100) });
    return reading(page, "resends")();
  };
  await expect.poll(resendsAfterChat, { intervals: [250] }).toBeGreaterThan(10);
});
