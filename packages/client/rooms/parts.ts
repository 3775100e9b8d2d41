import type { Fields, HandlerTable, MessageRegistry, Move, Runtime, Welcome } from "../../core/index.ts";

export type RoomCall = "create" | "join" | "quickJoin" | "leave" | "list" | "queue" | "accept";

/** What `client.rooms` needs from its client. */
export interface RoomsParts {
  readonly runtime: Runtime;
  readonly registry: MessageRegistry;
  readonly handlers: HandlerTable<undefined>;
  readonly client: { readonly state: string };
  /** That of the server which calls go to. */
  welcome(): Welcome;
  call(name: RoomCall, fields: object): Promise<Fields>;
  /** Makes the call again on another node, and stays there. */
  move(move: Move, name: RoomCall, fields: Fields): Promise<Fields>;
  emit(event: "room" | "roomUpdate" | "join" | "leave", ...values: unknown[]): void;
  /** Emits the client's `error` event. */
  report(error: unknown): void;
}
