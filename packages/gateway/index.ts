export type { GatewayStats } from "./bridge.ts";
export { type Gateway, startGateway } from "./gateway.ts";
export { type ConnectKcpOptions, connectKcp } from "./kcp-client.ts";
export { type KcpListener, type ListenKcpOptions, listenKcp } from "./kcp-listener.ts";
export type { KcpSocketOptions } from "./kcp-options.ts";
export type { KcpSocket, KcpSocketStats } from "./kcp-socket.ts";
export type { GatewayKcpOptions, GatewayOptions } from "./options.ts";
