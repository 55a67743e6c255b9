import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { head, raw } from "./gateway.mjs";
import { serve } from "./server.mjs";

test("the tests' server takes no request on a connection that it has closed", async () => {
  const site = await serve({ "/": raw(head("Content-Length: 0")) });
  const request = "GET / HTTP/1.1\r\nHost: site\r\n\r\n";
  const [[accepted], socket] = await Promise.all([
    once(site.server, "connection"),
    connect({ port: site.port, host: "127.0.0.1", allowHalfOpen: true }),
  ]);
  socket.write(request);
  await once(socket, "data");
  socket.write(request);
  await once(site.server, "request");
  await new Promise(setImmediate);
  expect(accepted.writableEnded).toBe(true);
  expect(site.requests).toHaveLength(1);
  socket.destroy();
});
