import { getSystemErrorName } from "node:util";
import { functionsOf, loadKoffi, type Pointer } from "../koffi.ts";

// From Linux's headers, for x64 and arm64.
export const AF_INET = 2;
export const AF_INET6 = 10;
export const SOCK_DGRAM = 2;
export const IPPROTO_IP = 0;
export const IPPROTO_IPV6 = 41;
export const IP_PKTINFO = 8;
export const IPV6_PKTINFO = 50;
export const O_NONBLOCK = 0o4000;
export const O_CLOEXEC = 0o2000000;

type Bytes = ArrayBufferView;
export type Libc = ReturnType<typeof bind>;

let loaded: Libc | undefined;

/** The part of the C library that the batched socket calls. */
export function libc(): Libc {
  loaded ??= bind();
  return loaded;
}

/** Returns the result of a system call, or throws its error in the form that Node's have. */
export function succeeded(syscall: string, result: number): number {
  if (result >= 0) return result;
  const errno = -libc().koffi.errno();
  const code = getSystemErrorName(errno);
  throw Object.assign(new Error(`${syscall} ${code}`), { errno, code, syscall });
}

function bind() {
  const koffi = loadKoffi();
  const call = functionsOf(koffi);
  return {
    koffi,
    socket: call<[number, number, number]>("int socket(int, int, int)"),
    setsockopt: call<[number, number, number, Bytes, number]>("int setsockopt(int, int, int, void *, uint32_t)"),
    bind: call<[number, Bytes, number]>("int bind(int, void *, uint32_t)"),
    getsockname: call<[number, Bytes, Bytes]>("int getsockname(int, void *, void *)"),
    recvmmsg: call<[number, Pointer, number, number, null]>("int recvmmsg(int, void *, unsigned int, int, void *)"),
    sendmmsg: call<[number, Pointer, number, number]>("int sendmmsg(int, void *, unsigned int, int)"),
    timerfd_create: call<[number, number]>("int timerfd_create(int, int)"),
    timerfd_settime: call<[number, number, Bytes, null]>("int timerfd_settime(int, int, void *, void *)"),
    dup3: call<[number, number, number]>("int dup3(int, int, int)"),
    close: call<[number]>("int close(int)"),
    inet_pton: call<[number, string, Bytes]>("int inet_pton(int, const char *, void *)"),
    inet_ntop: call<[number, Bytes, Bytes, number], string>("const char *inet_ntop(int, void *, void *, uint32_t)"),
    if_nametoindex: call<[string]>("unsigned int if_nametoindex(const char *)"),
  };
}
