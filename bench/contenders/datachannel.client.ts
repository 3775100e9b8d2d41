import type { Open } from "../types.ts";

/** A DataChannel with default options: reliable and ordered, by SCTP. */
const open: Open = async ({ host, port }, events) => {
  const connection = new RTCPeerConnection();
  const channel = connection.createDataChannel("bench");
  channel.binaryType = "arraybuffer";
  channel.onmessage = ({ data }) => events.message(new Uint8Array(data));
  channel.onclose = () => events.closed(connection.connectionState);
  await connection.setLocalDescription();
  const answer = await fetch(`http://${host}:${port}`, { method: "POST", body: connection.localDescription?.sdp });
  await connection.setRemoteDescription({ type: "answer", sdp: await answer.text() });
  await new Promise((resolve) => {
    channel.onopen = resolve;
  });
  return {
    send: (_lane, bytes) => {
      channel.send(bytes);
      return true;
    },
  };
};

export default open;
