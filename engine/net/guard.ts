// Decides which addresses a connection may go to. The dialler connects to exactly those, so a name cannot change in between.
import { lookup } from "node:dns/promises";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { LecternError } from "../../base/errors.ts";
import { classifyAddress, familyOf, parseAddress, wrappedAddresses } from "./addresses.ts";
import { HostList } from "./host-pattern.ts";

export type Resolver = (name: string) => Promise<string[]>;

const METADATA_NAMES = new HostList(["metadata.google.internal", "metadata.goog", "instance-data.ec2.internal", "metadata.tencentyun.com"]);
/** What a cloud machine's search domains turn into one of those. */
const SHORT_METADATA_NAMES = new HostList(["metadata", "instance-data"]);
/** Names that no public site has. So are those of one label. */
const PRIVATE_NAMES = new HostList([".local", ".localdomain", ".localdomain6", ".internal", ".home.arpa", ".lan", ".home", ".corp"]);
const LOOPBACK_NAMES = new HostList([".localhost"]);
const FAKE_IP_RANGE = new HostList(["198.18.0.0/15"]);

// https://fetch.spec.whatwg.org/#bad-port
const BAD_PORTS = new Set([
  0, 1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104, 109, 110, 111, 113, 115, 117,
  119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636,
  989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
]);

export class Guard {
  /** Ports on this machine at which Lectern itself listens. */
  readonly ownPorts = new Set<number>();
  readonly #opened: HostList;
  readonly #denied: HostList;
  readonly #resolve: Resolver;
  #protected: { host: string; port: number; list: HostList }[] = [];

  constructor(rules: { allowPrivate: readonly string[]; denyHosts: readonly string[] }, resolve: Resolver = resolveBySystem) {
    this.#opened = new HostList(rules.allowPrivate);
    this.#denied = new HostList(rules.denyHosts);
    this.#resolve = resolve;
  }

  /** Lectern's own services on other machines, by name and by address. No setting opens them. */
  protect(places: { host: string; port: number }[]): void {
    this.#protected = places.map((place) => ({ ...place, list: new HostList([place.host.replace(/%.*/, "")]) }));
  }

  /** Resolves once, and gives the addresses that passed. Throws when none did. */
  async addressesFor(host: string, port: number): Promise<string[]> {
    this.#refuseByName(host, port);
    const addresses = await this.#addressesOf(host, port);
    for (const address of addresses) this.#refuseForbidden(address, port);

    const openedByName = this.#opened.find(host, port);
    const passed = addresses.filter((address) => openedByName || isPublic(address) || this.#opened.find(address, port));
    if (!passed.length) throw unopened(!familyOf(host) && addresses.every((address) => FAKE_IP_RANGE.find(address, port)));
    if (BAD_PORTS.has(port) && openedByName?.port !== port) throw badPort(port);
    return passed;
  }

  /** For a proxy that resolves names. Judges all that can be known without a lookup, and gives what to ask the proxy for. */
  async destinationsFor(host: string, port: number): Promise<string[]> {
    if (familyOf(host) || LOOPBACK_NAMES.find(host, port)) return this.addressesFor(host, port);
    // A proxy may read "localhost.." or "127.0.0.1;x" otherwise than we do.
    if (!/^[\w-]+(\.[\w-]+)*$/.test(host)) throw new LecternError("network", "The host name is not valid. Check the address.");
    this.#refuseByName(host, port);
    if (SHORT_METADATA_NAMES.find(host, port)) throw metadata();

    const openedByName = this.#opened.find(host, port);
    const isAllOpen = ["0.0.0.0", "255.255.255.255"].every((address) => this.#opened.find(address, port));
    if ((!host.includes(".") || PRIVATE_NAMES.find(host, port)) && !openedByName && !isAllOpen) throw unopened(false);
    if (BAD_PORTS.has(port) && openedByName?.port !== port) throw badPort(port);
    return [host];
  }

  #refuseByName(host: string, port: number): void {
    if (this.#denied.find(host, port)) throw denied();
    if (METADATA_NAMES.find(host, port)) throw metadata();
    if (this.#protected.some((place) => place.port === port && place.list.find(host, port))) throw ownService();
  }

  async #addressesOf(host: string, port: number): Promise<string[]> {
    if (familyOf(host)) return [host];
    // https://www.rfc-editor.org/rfc/rfc6761#section-6.3
    return LOOPBACK_NAMES.find(host, port) ? ["127.0.0.1", "::1"] : this.#resolve(host);
  }

  /** What no setting can open. */
  #refuseForbidden(text: string, port: number): void {
    const address = parseAddress(text);
    if (classifyAddress(address) === "metadata") throw metadata();
    const destinations = [address, ...(address instanceof ipaddr.IPv6 ? wrappedAddresses(address) : [])];
    if (destinations.some((destination) => this.#denied.find(destination.toString(), port))) throw denied();
    const atPort = this.#protected.filter((place) => place.port === port);
    const isOwnPort = this.ownPorts.has(port) || atPort.some(({ host }) => familyOf(host) && isThisMachine(host));
    if (isOwnPort && isThisMachine(text)) throw ownService();
    if (atPort.some(({ list }) => destinations.some((destination) => list.find(destination.toString(), port)))) throw ownService();
  }
}

async function resolveBySystem(name: string): Promise<string[]> {
  return (await lookup(name, { all: true })).map(({ address }) => address);
}

function isPublic(address: string): boolean {
  return classifyAddress(parseAddress(address)) === "public";
}

function isThisMachine(text: string): boolean {
  const address = parseAddress(text);
  if (address.range() === "loopback" || address.range() === "unspecified") return true;
  const own = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return own.some((entry) => parseAddress(entry.address).toString() === address.toString());
}

function ownService(): LecternError {
  return new LecternError("private_address", "That is Lectern's own service address, which no page may reach. Use another address.");
}

function denied(): LecternError {
  return new LecternError("host_not_allowed", "The host is on the operator's deny list. Use another site.");
}

function metadata(): LecternError {
  return new LecternError("private_address", "That is a cloud metadata address, which no setting opens. Use another address.");
}

function badPort(port: number): LecternError {
  return new LecternError("network", `Port ${port} belongs to a protocol other than the web's, so browsers refuse it. Check the address.`);
}

function unopened(behindFakeIpProxy: boolean): LecternError {
  const message = behindFakeIpProxy
    ? "The name resolves into 198.18.0.0/15, as every name does behind a fake-IP proxy. If this machine uses one, the operator can pass --allow-private 198.18.0.0/15."
    : "The address is private, so nothing was sent. Use a public address, or ask the operator to open it with allowPrivate (--allow-private).";
  return new LecternError("private_address", message);
}
