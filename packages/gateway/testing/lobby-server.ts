import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import protobuf from "protobufjs";

/** Carries "login <name>" and "join <room>", and their answers. Any other id goes to the sender's room-mates. */
const COMMAND_ID = 6;
const Text = protobuf.parse('syntax = "proto3"; message Text { string text = 1; }').root.lookupType("Text");

interface Member {
  name?: string;
  room?: string;
}

export interface LobbyServer {
  port: number;
  /** In order: `connect`, each command, and `disconnect`. */
  events: string[];
  close(): void;
}

/** A native game's TCP server, with login and rooms. It uses nothing of Tautline, not even the frame reader. */
export async function startLobbyServer(): Promise<LobbyServer> {
  const members = new Map<Socket, Member>();
  const events: string[] = [];

  function handle(socket: Socket, me: Member, frame: Buffer): void {
    if (frame.readUInt16LE(2) !== COMMAND_ID) {
      for (const [other, { room }] of members) if (other !== socket && room && room === me.room) other.write(frame);
      return;
    }
    const { text } = Text.decode(frame.subarray(4)).toJSON();
    const [verb, argument] = text.split(" ");
    events.push(text);
    if (verb === "login") {
      me.name = argument;
      socket.write(say(`welcome ${me.name}`));
    } else if (verb === "join" && me.name) {
      me.room = argument;
      for (const [other, { room }] of members) if (room === me.room) other.write(say(`${me.name} is in ${room}`));
    } else socket.end(say("goodbye"));
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const me: Member = {};
    let unread = Buffer.alloc(0);
    members.set(socket, me);
    events.push("connect");
    socket.write(say("who are you?"));
    socket.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 4 && unread.length >= unread.readUInt16LE(0)) {
        const frame = unread.subarray(0, unread.readUInt16LE(0));
        unread = unread.subarray(frame.length);
        handle(socket, me, frame);
      }
    });
    socket.on("error", () => {});
    socket.on("close", () => {
      members.delete(socket);
      events.push("disconnect");
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => {
    for (const socket of members.keys()) socket.destroy();
    server.close();
  };
  return { port: (server.address() as AddressInfo).port, events, close };
}

function say(text: string): Buffer {
  const frame = Buffer.concat([Buffer.alloc(4), Text.encode({ text }).finish()]);
  frame.writeUInt16LE(frame.length, 0);
  frame.writeUInt16LE(COMMAND_ID, 2);
  return frame;
}
