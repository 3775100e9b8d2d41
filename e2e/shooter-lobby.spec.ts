import { button, expect, expectInMatch, PHONE, roomRow, test } from "./support/shooter.ts";

test("a phone shows several rooms, how many there are, and a part of the next", async ({ game, visit }) => {
  for (let index = 0; index < 12; index++) game.rooms.create({ name: `Room ${index}.` });
  const page = await visit(game.url, PHONE);
  await expect(page.getByRole("heading", { name: "Rooms 12" })).toBeVisible();
  await page.getByRole("list").scrollIntoViewIfNeeded();
  await expect(roomRow(page, "Room 3.")).toBeInViewport({ ratio: 1 });
  await expect(roomRow(page, "Room 4.")).toBeInViewport({ ratio: 0.3 });
  await expect(roomRow(page, "Room 4.")).not.toBeInViewport({ ratio: 0.7 });
  await button(roomRow(page, "Room 11."), "Join").tap();
  await expectInMatch(page, game, "Room 11.");
});

test("the focus and a press outlast a change of the list", async ({ game, visit, seat }) => {
  const [first, second, den] = ["First", "Second", "Den", "Last"].map((name) => game.rooms.create({ name }));
  const page = await visit(game.url);
  await button(roomRow(page, "First"), "Join").focus();
  await seat(first, "Bob");
  await expect(roomRow(page, "First")).toContainText("1/8");
  await expect(button(roomRow(page, "First"), "Join")).toBeFocused();
  first.dispose();
  await expect(page.getByRole("list")).toBeFocused();

  // The row above goes while the button is down, which would put another room's button under the pointer.
  await button(roomRow(page, "Den"), "Join").hover();
  await page.mouse.down();
  second.dispose();
  const bob = await seat(den, "Bob");
  await new Promise((listed) => bob.rooms.watch(listed));
  // Longer than the server gathers changes to the list.
  await page.waitForTimeout(500);
  await page.mouse.up();
  await expectInMatch(page, game, "Den");
});

test("a full room does not ask for its password, nor go on asking", async ({ game, visit, seat }) => {
  const room = game.rooms.create({ name: "Den", maxPlayers: 1, password: "secret" });
  const page = await visit(game.url);
  await button(page, "Join").click();
  await expect(page.getByRole("dialog", { name: "Den" })).toBeVisible();
  await seat(room, "Bob");
  await expect(page.getByRole("alert")).toHaveText("That room is full");
  await expect(button(page, "Full")).toBeFocused();
  await expect(button(page, "Full")).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("alert")).toHaveText("That room is full");
});

test("a typed name outlasts a reload, and blocked storage does no harm", async ({ game, visit }) => {
  const page = await visit(game.url);
  await page.getByLabel("Your name").fill("Ada");
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");

  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document", "SecurityError");
      },
    });
  });
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue(/^[A-Z][a-z]+\d\d$/);
  await page.getByLabel("Your name").fill("Bob");
  await button(page, "Quick play").click();
  await expect(page.getByRole("log", { name: "Chat" })).toHaveText("Bob joined");
});
