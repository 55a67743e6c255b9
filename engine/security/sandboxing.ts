// https://html.spec.whatwg.org/multipage/browsers.html#sandboxing
import { headerValue, type NetResponseHead } from "../net/messages.ts";
import { asciiLowercase } from "../../base/strings.ts";
import type { PolicyContainer } from "./policy-container.ts";

export const SANDBOX_PERMISSIONS = ["scripts", "same-origin", "forms", "popups", "popups-to-escape-sandbox", "top-navigation"] as const;

export type SandboxPermission = (typeof SANDBOX_PERMISSIONS)[number];

/** A browser would save the file, and a site relies on that to serve what its users upload. */
const DOWNLOAD_SANDBOX = ["allow-popups", "allow-popups-to-escape-sandbox"];

export function permits(tokens: readonly string[], permission: SandboxPermission): boolean {
  return tokens.some((token) => token.startsWith(`allow-${permission}`));
}

/** The tokens of each sandbox that a document is in by its own doing. */
export function sandboxesFor({ policies }: PolicyContainer, isDownload: boolean): string[][] {
  const declared = policies.map((policy) => policy.valuesOf("sandbox")?.map(asciiLowercase)).filter((tokens) => tokens !== undefined);
  return isDownload ? [...declared, DOWNLOAD_SANDBOX] : declared;
}

/** A disposition that is not known counts as one: https://www.rfc-editor.org/rfc/rfc6266#section-4.2 */
export function isAttachment({ headers }: NetResponseHead): boolean {
  return /^\s*(?:attachment\b|(?!inline\b)[\w-]+\s*(?:$|[;,]))/i.test(headerValue(headers, "content-disposition") ?? "");
}
