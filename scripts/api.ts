// `npm run api`: rewrites api/, the record of the public API that `npm test` compares with the build.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractReports, readReports } from "./checks/api-report.ts";
import { ROOT, StagedPackage } from "./checks/staged-package.ts";

const folder = join(ROOT, "api");
const staged = StagedPackage.build();
try {
  const reports = extractReports(staged);
  mkdirSync(folder, { recursive: true });
  for (const name of Object.keys(readReports(folder))) rmSync(join(folder, name));
  for (const [name, text] of Object.entries(reports)) writeFileSync(join(folder, name), text);
  console.log(`Wrote ${Object.keys(reports).length} reports. Review them with: git diff api`);
} finally {
  staged.remove();
}
