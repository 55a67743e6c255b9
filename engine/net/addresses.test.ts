import fc from "fast-check";
import { expect, test } from "vitest";
import { classifyAddress, parseAddress } from "./addresses.ts";

const kindOf = (text) => classifyAddress(parseAddress(text));

test.each(["8.8.4.4", "100.63.0.1", "172.32.0.1", "198.20.0.1", "2606:4700::1", "64:ff9b::8.8.4.4", "::ffff:8.8.4.4"])(
  "%s is public",
  (address) => {
    expect(kindOf(address)).toBe("public");
  },
);

test.each([
  ...["0.1.2.3", "10.9.8.7", "100.100.0.1", "127.8.8.8", "169.254.1.1", "172.20.0.1", "192.168.5.5", "192.0.2.9", "198.19.0.1"],
  ...["203.0.113.7", "230.0.0.1", "250.0.0.1", "::", "::1", "fe80::9%eth0", "fd00::9", "fec0::9", "ff05::2", "100::9", "2001:db8::9"],
  ...["3fff::9", "5f00::9", "64:ff9b:1::808:404", "::8.8.4.4", "2001:0:808:404::"],
])("%s is private", (address) => {
  expect(kindOf(address)).toBe("private");
});

test.each(["169.254.169.254", "169.254.170.2", "168.63.129.16", "100.100.100.200", "192.0.0.192", "fd00:ec2:0:0::254", "fd20:ce::254"])(
  "%s is metadata",
  (address) => expect(kindOf(address)).toBe("metadata"),
);

test("no wrapping makes a private or metadata IPv4 address pass for less", () => {
  const special = fc.oneof(
    fc.constantFrom("169.254.169.254", "168.63.129.16"),
    fc.tuple(fc.constantFrom("10.7", "127.0", "192.168", "100.64"), fc.nat(255), fc.nat(199)).map((parts) => parts.join(".")),
  );
  fc.assert(
    fc.property(special, (address) => {
      const bytes = Buffer.from(address.split(".").map(Number));
      const groups = (four) => four.toString("hex").replace(/^..../, "$&:");
      const [plain, inverted] = [groups(bytes), groups(bytes.map((byte) => byte ^ 255))];
      const wrapped = [`::ffff:${plain}`, `::ffff:0:${plain}`, `64:ff9b::${plain}`, `2002:${plain}::1`, `2001:0:808:404:0:0:${inverted}`];
      expect(wrapped.map(kindOf)).toEqual(wrapped.map(() => kindOf(address)));
    }),
  );
});
