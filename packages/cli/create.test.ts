import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { PassThrough } from "node:stream";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { run } from "./program.ts";
import { scratchFolder } from "./testing/scratch.ts";

const REPOSITORY = resolve(import.meta.dirname, "../..");

afterEach(() => {
  process.exitCode = undefined;
});

/** Runs the command in `cwd`. With `keys` it has a terminal, in which they are typed. */
async function create(cwd: string, args: string[], keys?: string) {
  let output = "";
  const print = (text: string): void => {
    output += text;
  };
  const [input, screen] = [new PassThrough(), new PassThrough()].map((each) => Object.assign(each, { isTTY: !!keys }));
  screen.setEncoding("utf8").on("data", print);
  input.write(keys ?? "");
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, "cwd").mockReturnValue(cwd);
  vi.spyOn(process, "stdin", "get").mockReturnValue(input as never);
  for (const name of ["stdout", "stderr"] as const) vi.spyOn(process, name, "get").mockReturnValue(screen as never);
  for (const name of ["log", "error"] as const)
    vi.spyOn(console, name).mockImplementation((text) => print(`${text}\n`));
  const exitCode = await run(["create", ...args]);
  return { exitCode, output };
}

const dependencies = (project: string) => JSON.parse(readFileSync(join(project, "package.json"), "utf8")).dependencies;

test("with no terminal it makes tiny, which depends on this clone, and says what to type next", async () => {
  const cwd = scratchFolder();
  const { exitCode, output } = await create(cwd, ["Ann's game"]);
  expect(exitCode).toBe(0);
  expect(output).toContain("  cd 'Ann'\\''s game'\n  npm install\n  npm run dev\n");
  expect(readdirSync(join(cwd, "Ann's game"))).toContain("tiny.proto");
  expect(dependencies(join(cwd, "Ann's game")).tautline).toBe(`file:${REPOSITORY}`);
});

test("fills the current folder, and a relative --tautline starts from there", async () => {
  const parent = scratchFolder({ "t.tgz": "" });
  const cwd = scratchFolder();
  const { output } = await create(cwd, [".", "--template", "Physics", "--tautline", relative(cwd, `${parent}/t.tgz`)]);
  expect(output).not.toContain("  cd ");
  expect(dependencies(cwd)).toMatchObject({ three: expect.any(String), tautline: `file:${parent}/t.tgz` });
});

test.each([
  [[], 2, "name the folder to make"],
  [["game", "--template", "chess"], 2, "Give one of tiny, io, physics."],
  [["game", "--tautline", "gone.tgz"], 2, "There is nothing at"],
  [["."], 1, "is not empty"],
])("%j makes nothing, and exits with %i", async (args, code, message) => {
  const cwd = scratchFolder({ notes: "" });
  expect(await create(cwd, args)).toEqual({ exitCode: code, output: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual(["notes"]);
});

test("in a terminal it asks, and asks again after an answer that will not do", async () => {
  const cwd = scratchFolder({ "my-game/notes": "" });
  const { output } = await create(cwd, [], '\r"other game"\rchess\r2\r');
  expect(output).toMatch(/my-game is not empty.*Give one of/s);
  expect(dependencies(join(cwd, "other game"))).toHaveProperty("phaser");
});

test("in a terminal it asks only for what is missing", async () => {
  const { exitCode, output } = await create(scratchFolder(), ["game"], "\r");
  expect(exitCode).toBe(0);
  expect(output).toMatch(/Template \(tiny\).*from the tiny template/s);
  expect(output).not.toContain("Folder");
});

test.each([
  ["Ctrl-C", "\x03"],
  ["Ctrl-D", "\x04"],
])("%s at a question makes nothing", async (_, key) => {
  const cwd = scratchFolder();
  expect((await create(cwd, [], `game\r${key}`)).exitCode).toBe(130);
  expect(readdirSync(cwd)).toEqual([]);
});
