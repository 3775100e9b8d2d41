import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { run } from "./support/installed/commands.ts";
import { compileExample, runExample } from "./support/installed/readme-example.ts";
import { commitToGit, packTarball } from "./support/installed/sources.ts";
import { checkEverySubpath } from "./support/installed/subpaths.ts";
import { checkTemplate } from "./support/installed/template.ts";

/** The newest long-term release. It is no dependency, so that only this test downloads it. */
const NODE_LTS = "26.15.1";

// A phone, at a low density, because the games are drawn without a GPU.
test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 0.25, hasTouch: true, isMobile: true });

/** The path of the pinned Node, which npm downloads once and keeps in its cache. */
function fetchNodeLts(cwd: string): Promise<string> {
  return run(cwd, "npm", "exec", "--yes", `--package=node@${NODE_LTS}`, "--", "node", "--print", "process.execPath");
}

function makeFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "tautline-install-")));
}

function expectOnlyTemplates(project: string): void {
  const examples = join(project, "node_modules/tautline/examples");
  expect(readdirSync(examples).sort()).toEqual(["io", "physics", "tiny"]);
  expect(["node_modules", "dist"].filter((name) => existsSync(join(examples, "io", name)))).toEqual([]);
}

/** Makes a game with the Tautline that `project` has installed from `spec`, and on which the game must then depend. */
async function create(project: string, game: string, template: string, spec: string): Promise<void> {
  await run(project, "npm", "exec", "--no", "--", "tautline", "create", game, "--template", template);
  expect(await run(game, "npm", "pkg", "get", "dependencies.tautline")).toContain(spec);
}

test.describe("installed from npm pack", () => {
  // One install serves every test.
  test.describe.configure({ mode: "default", timeout: 300_000 });
  let folder: string;
  let project: string;
  let spec: string;

  test.beforeAll(async () => {
    test.setTimeout(300_000);
    folder = makeFolder();
    project = join(folder, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
    spec = await packTarball(join(folder, "copy"));
    await run(project, "npm", "install", spec);
  });
  test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("the package has the templates' sources, and no other example", () => expectOnlyTemplates(project));

  test("the README's first example compiles and runs, and every subpath loads", async ({ context }) => {
    await compileExample(project);
    await runExample(project, await context.newPage(), process.execPath);
    await test.step(`on Node ${NODE_LTS}`, async () => {
      const lts = await fetchNodeLts(folder);
      const release = await run(folder, lts, "--print", "process.release.lts && process.versions.node");
      expect(release, "an LTS release").toBe(NODE_LTS);
      await runExample(project, await context.newPage(), lts);
    });
    await checkEverySubpath(project);
  });

  for (const template of ["io", "physics"] as const) {
    test(`a new ${template} game plays in development, passes its tests, and plays when built`, async ({ context }) => {
      const game = join(folder, "games", `My ${template}`);
      await create(project, game, template, spec);
      await checkTemplate(game, template, context);
    });
  }
});

// Every install from git builds the package again, so there is only one.
test("from a git URL, a new tiny game and the README's example run, and a second game gets that URL", async ({
  context,
}) => {
  test.setTimeout(400_000);
  const folder = makeFolder();
  try {
    const spec = await commitToGit(join(folder, "copy"));
    const game = join(folder, "My tiny");
    await run(".", process.execPath, "dist/cli/main.js", "create", game, "--template", "tiny", "--tautline", spec);
    await checkTemplate(game, "tiny", context);
    expectOnlyTemplates(game);
    await create(game, join(folder, "second"), "tiny", spec);

    const readme = join(game, "readme");
    mkdirSync(readme);
    await compileExample(readme);
    await runExample(readme, await context.newPage(), process.execPath);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
