import type { Open } from "../types.ts";

const open: Open = async ({ host, port }, events) => {
  const socket = new WebSocket(`ws://${host}:${port}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => events.message(new Uint8Array(data));
  socket.onclose = ({ code }) => events.closed(`code ${code}`);
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error("the WebSocket did not open"));
  });
  return {
    send: (_lane, bytes) => {
      socket.send(bytes);
      return true;
    },
  };
};

export default open;
