export { isPublicIp } from "./webrtc/address-scope.ts";
export { CandidateProvider, type PublicAddress, parsePublicAddresses } from "./webrtc/candidate-provider.ts";
export { nodeRtcConnector, RtcAcceptor, type RtcAttempt } from "./webrtc/node.ts";
export { nodeSocketConnector, SocketAcceptor } from "./websocket/node.ts";
