// Node 24 answers a malformed message, such as a body that is not of its declared length, by giving up the whole connection.
// It emits nothing and stops reading, so the only sign is the GOAWAY frame that it writes.
import type { Socket } from "node:net";
import { Duplex } from "node:stream";

// https://www.rfc-editor.org/rfc/rfc9113#name-frame-format
const PREFACE_BYTES = 24;
const HEADER_BYTES = 9;
// https://www.rfc-editor.org/rfc/rfc9113#name-goaway
const GOAWAY = 7;
const ERROR_CODE_AT = HEADER_BYTES + 4;

/** Stands for the socket in a client's session. `gaveUp` is given the code of a GOAWAY that the session sends for an error. */
export function watchedForGoaway(socket: Socket, gaveUp: (code: number) => void): Duplex {
  const scan = frameScanner(gaveUp);
  const watched = new Duplex({
    read: () => socket.resume(),
    writev(pieces, done) {
      const bytes = Buffer.concat(pieces.map(({ chunk }) => chunk));
      scan(bytes);
      socket.write(bytes, done);
    },
    final: (done) => socket.end(done),
    destroy: (error, done) => (socket.destroy(), done(error)),
  });
  socket.on("data", (bytes) => watched.push(bytes) || socket.pause());
  socket.on("end", () => watched.push(null));
  socket.on("error", (error) => watched.destroy(error));
  // What has arrived is read first.
  socket.on("close", () =>
    socket.readableEnded && !watched.readableEnded ? watched.once("end", () => watched.destroy()) : watched.destroy(),
  );
  return watched;
}

function frameScanner(gaveUp: (code: number) => void): (bytes: Buffer) => void {
  let unread: Buffer = Buffer.of();
  let next = PREFACE_BYTES;
  return (bytes) => {
    const all = unread.length > 0 ? Buffer.concat([unread, bytes]) : bytes;
    for (; next + HEADER_BYTES <= all.length; next += HEADER_BYTES + all.readUIntBE(next, 3)) {
      if (all[next + 3] !== GOAWAY) continue;
      if (next + ERROR_CODE_AT + 4 > all.length) break;
      const code = all.readUInt32BE(next + ERROR_CODE_AT);
      if (code !== 0) gaveUp(code);
    }
    [unread, next] = [all.subarray(next), Math.max(next - all.length, 0)];
  };
}
