import { once } from "node:events";
import { createServer } from "node:http";
import { LOOPBACK } from "./engines/loopback.mjs";

/** Starts a server on a free loopback port, and gives `{ url, stop }`. */
export async function listen(onRequest, onUpgrade) {
  const server = createServer(onRequest);
  // Or a slow page lets an idle connection lapse just as the next request goes out.
  server.keepAliveTimeout = 0;
  if (onUpgrade) server.on("upgrade", onUpgrade);
  // `closeAllConnections` would miss those that were upgraded.
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(0, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${server.address().port}/`,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
