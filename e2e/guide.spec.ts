import { expect, overlaps, test } from "./support/shooter.ts";

test("the guide's game scores a click on the other player, and its overlay leaves the field clear", async ({
  start,
  visit,
}) => {
  const { url } = await start("--import", "tsx", "examples/tiny/server.ts");
  const [first, second] = await Promise.all([visit(url), visit(url)]);
  const position = { x: 280, y: 280 };
  await second.locator("body > canvas").hover({ position });
  await expect(async () => {
    await first.locator("body > canvas").click({ position });
    expect(await first.title()).toMatch(/Score: [1-9]/);
  }).toPass({ intervals: [300], timeout: 20_000 });

  await expect(first.getByText("Round trip")).toBeVisible();
  await expect(first.getByRole("table", { name: "Largest", exact: true })).toContainText(/sync\.\w+\d+\.\d\d/);
  for (const width of [683, 1280]) {
    await first.setViewportSize({ width, height: 700 });
    expect(await overlaps(first, ["body > canvas", ".overlay"])).toEqual([]);
  }
});
