// The resolver is a fake, and the connector only records: nothing here opens a socket.
import { expect, test } from "vitest";
import { LecternError } from "../../base/errors.ts";
import { Dialler } from "./dialler.ts";
import { Guard } from "./guard.ts";
import { createRequest } from "./messages.ts";
import { Passage } from "./passage.ts";

test("a page that the browser refuses for its port fails with that cause", async () => {
  const dialled = [];
  const guard = new Guard({ allowPrivate: [], denyHosts: [] }, async () => ["8.8.4.4"]);
  const dialler = new Dialler(guard, 1000, { connect: async (addresses) => void dialled.push(addresses), takesNames: false });
  const passage = new Passage({ dialler }, { ended() {} }, {});
  const request = { ...createRequest("http://mail.example:25/"), destination: "document" };
  const failure = await passage.failed(request, new LecternError("network", "Failed."));
  expect(failure.message).toContain("Port 25");
  expect(dialled).toEqual([]);
});
