// The steps of opening one socket.
import { once } from "node:events";
import { connect, type LookupFunction, type Socket } from "node:net";
import type { DetailedPeerCertificate, TLSSocket } from "node:tls";
import { LecternError } from "../../base/errors.ts";
import { orAbort } from "../../base/abort.ts";
import { familyOf } from "./addresses.ts";

export interface TlsOptions {
  offersHttp2?: boolean;
  /** Certificates to verify by, in place of the usual ones. */
  ca?: string[];
}

export class UnverifiedCertificate extends LecternError {
  /** OpenSSL's or Node's name for it, such as CERT_HAS_EXPIRED. */
  readonly fault: string;
  /** The server's own, linked to those that it sent along. */
  readonly certificate: DetailedPeerCertificate;

  constructor(socket: TLSSocket) {
    super("network", `The site's certificate is not valid, so nothing was sent. Use another address. (${socket.authorizationError})`);
    this.fault = String(socket.authorizationError);
    this.certificate = socket.getPeerCertificate(true);
  }
}

export function connectDirectly(addresses: string[], port: number, signal: AbortSignal): Promise<Socket> {
  // Node races the families, as browsers do, only for a name. So it is given one that stands for the checked addresses.
  const checked = addresses.map((address) => ({ address, family: familyOf(address) }));
  const lookup: LookupFunction = (_name, _options, found) => process.nextTick(found, null, checked);
  const racing = { host: "checked.invalid", lookup, autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 1000 };
  return ready(connect({ port, noDelay: true, ...(addresses.length > 1 ? racing : { host: addresses[0] }) }), "connect", signal);
}

export async function startTls(socket: Socket, host: string, signal: AbortSignal, { offersHttp2, ca }: TlsOptions = {}): Promise<Socket> {
  const tls = await import("node:tls");
  const names = { host, servername: familyOf(host) ? undefined : host, ALPNProtocols: offersHttp2 ? ["h2", "http/1.1"] : ["http/1.1"] };
  // Node still verifies the chain and the name. Its verdict is acted on here, where the certificate can yet be read,
  // and where NODE_TLS_REJECT_UNAUTHORIZED has no say.
  const secure = await ready(tls.connect({ socket, ca, ...names, rejectUnauthorized: false }), "secureConnect", signal);
  if (secure.authorized) return secure;
  try {
    throw new UnverifiedCertificate(secure);
  } finally {
    secure.destroy();
  }
}

export async function ready<S extends Socket>(socket: S, event: string, signal: AbortSignal): Promise<S> {
  // An error between now and the next owner's listener must not end the process. That owner finds the socket destroyed.
  socket.on("error", () => {});
  try {
    await orAbort(once(socket, event), signal);
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
