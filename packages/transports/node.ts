export { CandidateProvider, type PublicAddress, parsePublicAddresses } from "./webrtc/candidate-provider.ts";
export { nodeRtcConnector, rtcAcceptor } from "./webrtc/node.ts";
export { nodeSocketConnector, SocketAcceptor } from "./websocket/node.ts";
