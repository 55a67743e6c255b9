// Says what kind of place an IP address is. Pure: it opens no socket and asks no resolver.
import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type AddressKind = "public" | "private" | "metadata";

/** Where cloud providers hand out a machine's credentials. Azure's 168.63.129.16 lies in public space. */
const METADATA_ADDRESSES = new Set([
  "169.254.169.254",
  "169.254.170.2",
  "169.254.170.23",
  "169.254.0.23",
  "169.254.42.42",
  "168.63.129.16",
  "100.100.100.200",
  "192.0.0.192",
  "fd00:ec2::254",
  "fd00:ec2::23",
  "fd20:ce::254",
  "fd00:c1::a9fe:a9fe",
]);

const GLOBAL_UNICAST = "2000::/3";
const IPV4_COMPATIBLE = "::/96";
const NAT64 = "64:ff9b::/96";

const isIn = (address: ipaddr.IPv6, range: string): boolean => address.match(ipaddr.IPv6.parseCIDR(range));

/** The IP version of a host as the URL parser or the resolver writes it, or 0 for a name. Node's `isIP` takes 10 ms to compile. */
export function familyOf(host: string): 0 | 4 | 6 {
  if (host.includes(":")) return 6;
  return /^\d+(\.\d+){3}$/.test(host) ? 4 : 0;
}

/** An IPv4-mapped address is the IPv4 address itself, since that is where a socket would go. */
export function parseAddress(text: string): Address {
  // ipaddr.js would take the deprecated ::1.2.3.4 for a mapped address too, which a socket does not.
  return ipaddr.process(text.replace(/%.*/, "").replace(/^::(?=\d+\.)/, "0:0:0:0:0:0:"));
}

export function classifyAddress(address: Address): AddressKind {
  if (METADATA_ADDRESSES.has(address.toString())) return "metadata";
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast" ? "public" : "private";

  const wrapped = wrappedAddresses(address).map(classifyAddress);
  if (wrapped.includes("metadata")) return "metadata";
  // On an IPv6-only network every IPv4 site is reached this way.
  if (isIn(address, NAT64)) return wrapped[0];
  return isIn(address, GLOBAL_UNICAST) && address.range() === "unicast" ? "public" : "private";
}

/** The IPv4 addresses that a translator or a tunnel would deliver to. */
export function wrappedAddresses(address: ipaddr.IPv6): ipaddr.IPv4[] {
  const bytes = address.toByteArray();
  const at = (offset: number, mask = 0) => new ipaddr.IPv4(bytes.slice(offset, offset + 4).map((byte) => byte ^ mask));
  switch (address.range()) {
    case "rfc6052":
    case "rfc6145":
      return [at(12)];
    case "6to4":
      return [at(2)];
    case "teredo":
      return [at(4), at(12, 0xff)];
    default:
      return isIn(address, IPV4_COMPATIBLE) ? [at(12)] : [];
  }
}
