import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import type { StagedPackage } from "./staged-package.ts";

/** The text of each report, by file name. */
export type Reports = Record<string, string>;

const SUFFIX = ".api.md";
const QUIET = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };

/** Each subpath's declarations, by report name. A condition with a file of its own has a report of its own. */
function entryPoints({ manifest, folder }: StagedPackage): [string, string][] {
  return Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const name = (manifest.name + subpath.slice(1)).replaceAll("/", "-");
    const files = typeof target === "string" ? { default: target } : target;
    return Object.entries(files)
      .filter(([condition, file]) => file.endsWith(".js") && (condition === "default" || file !== files.default))
      .map(([condition, file]): [string, string] => [
        condition === "default" ? name : `${name}-${condition}`,
        join(folder, file.replace(/\.js$/, ".d.ts")),
      ]);
  });
}

/** API Extractor's view of every subpath, with the types that are reachable although not exported. */
export function extractReports(staged: StagedPackage): Reports {
  const entries = entryPoints(staged);
  const output = join(staged.folder, "reports");
  const files = entries.map(([, file]) => file);
  const compilerOptions = { module: "nodenext", target: "es2022", types: ["node"], strict: true, skipLibCheck: true };
  mkdirSync(output, { recursive: true });
  let compilerState: CompilerState | undefined;
  for (const [name, file] of entries) {
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(staged.folder, "package.json"),
      configObject: {
        projectFolder: staged.folder,
        mainEntryPointFilePath: file,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files } },
        apiReport: {
          enabled: true,
          reportFileName: name,
          reportFolder: output,
          reportTempFolder: join(staged.folder, "scratch"),
          includeForgottenExports: true,
        },
        messages: { extractorMessageReporting: QUIET, tsdocMessageReporting: QUIET },
      },
    });
    compilerState ??= CompilerState.create(config, { additionalEntryPoints: files });
    const messageCallback = (message: { handled: boolean }): void => {
      message.handled = true;
    };
    if (!Extractor.invoke(config, { localBuild: true, compilerState, messageCallback }).succeeded) {
      throw new Error(`API Extractor could not read ${basename(file)} for ${name}`);
    }
  }
  return Object.fromEntries(Object.entries(readReports(output)).map(([name, text]) => [name, withoutNotes(text)]));
}

/** Whether something has a doc comment is no part of the API. */
function withoutNotes(report: string): string {
  return report.replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*\n/gm, "");
}

export function readReports(folder: string): Reports {
  const names = readdirSync(folder).filter((name) => name.endsWith(SUFFIX));
  const read = (name: string): string => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}
