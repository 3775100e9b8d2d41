import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

/** What publint has to say of a tarball, suggestions included. */
export async function lintProblems(tarball: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer } });
  return messages.map((message) => `${message.code}: ${formatMessage(message, pkg, { color: false })}`);
}

/** What "Are the types wrong?" finds. The package is ESM only, so `require` and Node 10's resolution do not count. */
export async function typeProblems(tarball: Uint8Array): Promise<string[]> {
  const result = await checkPackage(createPackageFromTarballData(tarball));
  if (!result.types) return ["The package has no types"];
  return result.problems
    .filter((problem) => !("resolutionKind" in problem && ["node10", "node16-cjs"].includes(problem.resolutionKind)))
    .filter((problem) => !("resolutionOption" in problem && problem.resolutionOption === "node10"))
    .map((problem) => JSON.stringify(problem, (key, value) => (key === "trace" ? undefined : value)));
}
