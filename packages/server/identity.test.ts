import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { loadIdentity } from "./identity.ts";
import { createServer } from "./index.ts";
import { identityPath } from "./testing/direct.ts";

const fingerprintIn = async (path: string): Promise<string> => (await loadIdentity(path)).certificate.fingerprint256;
const failure = (text: string) => ({ code: "bad-identity", message: expect.stringContaining(text) });

/** The path and the text of a new, whole file. */
async function made(): Promise<{ path: string; text: string; fingerprint: string }> {
  const path = identityPath();
  const fingerprint = await fingerprintIn(path);
  return { path, fingerprint, text: readFileSync(path, "utf8") };
}

test("listen makes the file for its owner alone, and a restart has the same fingerprint", async () => {
  const path = identityPath();
  const fingerprints: unknown[] = [];
  for (const identity of [path, pathToFileURL(path)]) {
    const server = createServer({ protocol: {}, identity });
    expect(server.directUrl).toBeUndefined();
    await server.listen({ host: "127.0.0.1", port: 0 });
    fingerprints.push(server.directUrl?.slice(-64));
    await server.close();
  }
  const expected = (await fingerprintIn(path)).replaceAll(":", "").toLowerCase();
  expect(fingerprints).toEqual([expected, expected]);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("servers that race to make it all get the same one, and leave no other file", async () => {
  const path = identityPath();
  const fingerprints = await Promise.all(Array.from({ length: 12 }, () => fingerprintIn(path)));
  expect([new Set(fingerprints).size, readdirSync(dirname(path))]).toEqual([1, ["identity.pem"]]);
});

test("it reads the same with CRLF, a byte order mark, indentation and blank lines", async () => {
  const { path, text, fingerprint } = await made();
  for (const saved of [`\ufeff${text}`, `\ufeff\r\n\r\n  ${text.replaceAll("\n", " \r\n  ")}\r\n\n`, text.trim()]) {
    writeFileSync(path, saved);
    expect(await fingerprintIn(path)).toBe(fingerprint);
  }
});

test("a damaged file fails listen by name, and stays as it is", async () => {
  const [{ path, text }, other] = [await made(), await made()];
  const certificateAt = text.indexOf("-----BEGIN CERTIFICATE");
  for (const [damaged, cause] of [
    ["", "is empty"],
    ["\n \n", "is empty"],
    [text.slice(text.indexOf("\n")), "does not begin with"],
    [text.replace("format 1", "format 2"), "has format 2"],
    [text.slice(0, certificateAt), "is damaged"],
    [text.slice(0, -60), "is damaged"],
    [other.text.slice(0, certificateAt) + text.slice(certificateAt), "is damaged"],
  ]) {
    writeFileSync(path, damaged);
    const server = createServer({ protocol: {}, identity: path });
    await expect(server.listen({ host: "127.0.0.1", port: 0 })).rejects.toMatchObject(failure(cause));
    await server.close();
    expect(readFileSync(path, "utf8")).toBe(damaged);
  }
});

test("no changed character gives another fingerprint or another key", async () => {
  const { path, text, fingerprint } = await made();
  const secretOf = ({ key }: Awaited<ReturnType<typeof loadIdentity>>) => key.export({ format: "jwk" }).d;
  const secret = secretOf(await loadIdentity(path));
  for (let at = 0; at < text.length; at += 3) {
    writeFileSync(path, text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1));
    const outcome = await loadIdentity(path).then(
      (identity) => `${identity.certificate.fingerprint256} ${secretOf(identity)}`,
      ({ code }) => code,
    );
    expect(["bad-identity", `${fingerprint} ${secret}`]).toContain(outcome);
  }
});

test("a path that cannot be read or made is an error that gives the system's reason", async () => {
  const folder = dirname(identityPath());
  mkdirSync(join(folder, "folder"));
  symlinkSync(join(folder, "unmounted"), join(folder, "dangling"));
  await expect(loadIdentity(join(folder, "folder"))).rejects.toMatchObject(failure("cannot be read (EISDIR"));
  await expect(loadIdentity(join(folder, "dangling"))).rejects.toMatchObject(failure("cannot be read (ENOENT"));
  await expect(loadIdentity(join(folder, "no", "such"))).rejects.toMatchObject(failure("cannot be made (ENOENT"));
  expect(readdirSync(folder).sort()).toEqual(["dangling", "folder"]);
});
