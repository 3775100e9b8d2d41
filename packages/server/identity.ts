import { createPrivateKey, randomUUID, sign, verify, X509Certificate } from "node:crypto";
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { TautlineError } from "../bytes/index.ts";
import { createIdentity, type Identity } from "../rtc/index.ts";

/** The file is a line with this heading and its format, then the key and the certificate as PEM. */
const HEADING = "Tautline identity, format";
const FORMAT = 1;
const OWNER_ONLY = 0o600;

/** The identity in a file, which is made if there is none. Rejects with `bad-identity`, and never replaces a file. */
export async function loadIdentity(path: string): Promise<Identity> {
  const unreadable = (cause: Error): never => {
    const cure = "give the server's user access to it, or name another file";
    throw new TautlineError("bad-identity", `The identity file ${path} cannot be read (${cause.message}): ${cure}`, {
      cause,
    });
  };
  const text = await readFile(path, "utf8").catch(async (error) => {
    if (error.code !== "ENOENT") return unreadable(error);
    await create(path);
    return readFile(path, "utf8").catch(unreadable);
  });
  return parse(text, path);
}

/** The file gets its name only when it is whole. A link, unlike a rename, fails if another process has got there first. */
async function create(path: string): Promise<void> {
  const { key, certificate } = createIdentity();
  const text = `${HEADING} ${FORMAT}\n${key.export({ type: "pkcs8", format: "pem" })}${certificate}`;
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, text, { flag: "wx", mode: OWNER_ONLY, flush: true });
    await link(draft, path);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST") return;
    const cure = "name a folder that exists, that the server may write to, and whose file system has hard links";
    throw new TautlineError("bad-identity", `The identity file ${path} cannot be made (${message}): ${cure}`, {
      cause,
    });
  } finally {
    await rm(draft, { force: true });
  }
}

function parse(text: string, path: string): Identity {
  const refuse = (fault: string, cure = "restore it from a backup, or delete it to get a new directUrl"): never => {
    throw new TautlineError("bad-identity", `The identity file ${path} ${fault}: ${cure}`);
  };
  // `trim` takes a byte order mark too.
  const lines = text.split("\n").map((line) => line.trim());
  const [heading, ...rest] = lines.filter((line) => line !== "");
  if (heading === undefined) refuse("is empty");
  const format = new RegExp(`^${HEADING} (\\d+)$`).exec(heading)?.[1];
  if (!format)
    refuse(`does not begin with "${HEADING} ${FORMAT}"`, "restore it, or name a file that does not exist yet");
  if (Number(format) !== FORMAT) refuse(`has format ${format}, and this version reads ${FORMAT}`, "update Tautline");
  return readPem(rest.join("\n")) ?? refuse("is damaged");
}

/** Undefined unless both parts are whole. A changed bit in either can still parse, so each must pass a signature. */
function readPem(pem: string): Identity | undefined {
  try {
    const key = createPrivateKey(pem);
    const certificate = new X509Certificate(pem);
    const { publicKey, raw } = certificate;
    const isWhole =
      key.asymmetricKeyDetails?.namedCurve === "prime256v1" &&
      certificate.checkPrivateKey(key) &&
      certificate.verify(publicKey) &&
      verify("sha256", raw, publicKey, sign("sha256", raw, key));
    return isWhole ? { key, certificate } : undefined;
  } catch {
    return undefined;
  }
}
