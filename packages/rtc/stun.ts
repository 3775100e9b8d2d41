// | type u16 | length u16 | magic cookie u32 | transaction 12 B | attributes |, big-endian (RFC 8489).
// An attribute is | type u16 | length u16 | value, padded to 4 B |.
import { createHmac, timingSafeEqual } from "node:crypto";
import { crc32 } from "node:zlib";
import type { Ip } from "./address.ts";
import { padded } from "./sctp-wire.ts";

export const BINDING_REQUEST = 0x0001;
export const BINDING_SUCCESS = 0x0101;
export const TRANSACTION_BYTES = 12;

const HEADER_BYTES = 20;
const MAGIC_COOKIE = 0x2112a442;
const FINGERPRINT_XOR = 0x5354554e;
/** Whole attributes, with their headers. */
const INTEGRITY_BYTES = 24;
const FINGERPRINT_BYTES = 8;
/** No check comes near this; it bounds the work that a stranger can ask for. */
const MAX_MESSAGE_BYTES = 1280;

const MAPPED_ADDRESS = 0x0001;
const USERNAME = 0x0006;
const MESSAGE_INTEGRITY = 0x0008;
const XOR_MAPPED_ADDRESS = 0x0020;
const PRIORITY = 0x0024;
const USE_CANDIDATE = 0x0025;
/** A receiver may skip unknown attributes from here up, and must understand those below. */
const FIRST_OPTIONAL = 0x8000;
const FINGERPRINT = 0x8028;
const ICE_CONTROLLING = 0x802a;
const SKIPPED = [MAPPED_ADDRESS, XOR_MAPPED_ADDRESS, PRIORITY];
/** Peer-reflexive type, highest local preference, component 1 (RFC 8445, 7.1.1). */
const CHECK_PRIORITY = Uint8Array.of(110, 255, 255, 255);

export interface StunMessage {
  readonly bytes: Buffer;
  readonly type: number;
  readonly transaction: Buffer;
  readonly username: string | undefined;
  readonly nominates: boolean;
  /** Where MESSAGE-INTEGRITY starts. */
  readonly integrityAt: number;
}

type Attribute = readonly [type: number, value: Uint8Array];

/** Reads a message that has MESSAGE-INTEGRITY and a right FINGERPRINT. Trust it only after `isSignedWith`. */
export function parseStun(bytes: Buffer): StunMessage | undefined {
  const end = bytes.length - FINGERPRINT_BYTES;
  if (end < HEADER_BYTES || bytes.length > MAX_MESSAGE_BYTES || end % 4 !== 0) return undefined;
  if (bytes.readUInt16BE(2) !== bytes.length - HEADER_BYTES || bytes.readUInt32BE(4) !== MAGIC_COOKIE) return undefined;
  if (bytes.readUInt16BE(end) !== FINGERPRINT || bytes.readUInt16BE(end + 2) !== 4) return undefined;
  if (bytes.readInt32BE(end + 4) !== fingerprint(bytes, end)) return undefined;

  let username: string | undefined;
  let nominates = false;
  for (let at = HEADER_BYTES; at + INTEGRITY_BYTES <= end; ) {
    const type = bytes.readUInt16BE(at);
    const size = 4 + bytes.readUInt16BE(at + 2);
    if (type === MESSAGE_INTEGRITY) {
      if (size !== INTEGRITY_BYTES) return undefined;
      // What follows is not signed, so it is not read.
      const transaction = bytes.subarray(HEADER_BYTES - TRANSACTION_BYTES, HEADER_BYTES);
      return { bytes, type: bytes.readUInt16BE(0), transaction, username, nominates, integrityAt: at };
    }
    if (type === USERNAME) username ??= bytes.toString("latin1", at + 4, at + size);
    else if (type === USE_CANDIDATE) nominates = true;
    else if (type < FIRST_OPTIONAL && !SKIPPED.includes(type)) return undefined;
    at += padded(size);
  }
  return undefined;
}

export function isSignedWith({ bytes, integrityAt }: StunMessage, password: string): boolean {
  const given = bytes.subarray(integrityAt + 4, integrityAt + INTEGRITY_BYTES);
  return timingSafeEqual(given, integrity(bytes, integrityAt, password));
}

export interface Check {
  transaction: Uint8Array;
  username: string;
  password: string;
  tieBreaker: Uint8Array;
  nominates: boolean;
}

/** A controlling agent's connectivity check. */
export function bindingRequest(check: Check): Buffer {
  const attributes: Attribute[] = [
    [USERNAME, Buffer.from(check.username, "latin1")],
    [PRIORITY, CHECK_PRIORITY],
    [ICE_CONTROLLING, check.tieBreaker],
  ];
  if (check.nominates) attributes.push([USE_CANDIDATE, new Uint8Array(0)]);
  return encode(BINDING_REQUEST, check.transaction, attributes, check.password);
}

/** The answer to a check that came from `ip` and `port`. */
export function bindingSuccess(request: StunMessage, ip: Ip, port: number, password: string): Buffer {
  // The mask is the magic cookie and the transaction, which lie side by side in the header.
  const address = ip.toByteArray().map((byte, index) => byte ^ request.bytes[4 + index]);
  const maskedPort = port ^ (MAGIC_COOKIE >>> 16);
  const value = Uint8Array.of(0, address.length === 4 ? 1 : 2, maskedPort >> 8, maskedPort, ...address);
  return encode(BINDING_SUCCESS, request.transaction, [[XOR_MAPPED_ADDRESS, value]], password);
}

function encode(type: number, transaction: Uint8Array, attributes: Attribute[], password: string): Buffer {
  const signedBytes = attributes.reduce((sum, [, value]) => sum + 4 + padded(value.length), HEADER_BYTES);
  const bytes = Buffer.allocUnsafe(signedBytes + INTEGRITY_BYTES + FINGERPRINT_BYTES).fill(0);
  bytes.writeUInt16BE(type, 0);
  bytes.writeUInt16BE(bytes.length - HEADER_BYTES, 2);
  bytes.writeUInt32BE(MAGIC_COOKIE, 4);
  bytes.set(transaction, 8);
  let at = HEADER_BYTES;
  const append = ([attribute, value]: Attribute): void => {
    bytes.writeUInt16BE(attribute, at);
    bytes.writeUInt16BE(value.length, at + 2);
    bytes.set(value, at + 4);
    at += 4 + padded(value.length);
  };
  attributes.forEach(append);
  append([MESSAGE_INTEGRITY, integrity(bytes, at, password)]);
  append([FINGERPRINT, new Uint8Array(4)]);
  bytes.writeInt32BE(fingerprint(bytes, at - FINGERPRINT_BYTES), at - 4);
  return bytes;
}

/** The signature covers a header whose length field ends the message at MESSAGE-INTEGRITY. */
function integrity(bytes: Buffer, at: number, password: string): Buffer {
  const signed = Buffer.from(bytes.subarray(0, at));
  signed.writeUInt16BE(at + INTEGRITY_BYTES - HEADER_BYTES, 2);
  return createHmac("sha1", password).update(signed).digest();
}

function fingerprint(bytes: Buffer, end: number): number {
  return crc32(bytes.subarray(0, end)) ^ FINGERPRINT_XOR;
}
