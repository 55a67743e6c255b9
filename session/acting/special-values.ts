// Values that an agent names and the session supplies: secrets, and files to upload.
import { LecternError } from "../../base/errors.ts";
import { takesText } from "../../reader/tree/control.ts";
import type { Upload } from "../driver/page-driver.ts";
import type { Target } from "../reading/lookup.ts";
import type { FieldValue, PlainValue } from "../requests/tab-request.ts";
import { bindingOf, type BoundSecret } from "../secrets/binding.ts";
import { refusal } from "./refusal.ts";
import { isScriptedSlider } from "./sliders.ts";

export type ReadyValue = PlainValue | { uploads: Upload[] };

const MAX_UPLOADS = 10;

/** A field's document never changes its origin, so a secret's host needs checking only once. */
export async function readyValue(target: Target, value: FieldValue, readUpload: (path: string) => Promise<Upload>): Promise<ReadyValue> {
  if (typeof value === "object" && "secret" in value) return revealed(target, value.secret);
  if (target.control.kind !== "file") return value;
  const paths = [value].flat().map(String).filter(Boolean);
  const most = target.control.node.hasAttr("multiple") ? MAX_UPLOADS : 1;
  if (paths.length > most) throw refusal(`Only ${most === 1 ? "one file" : `${most} files`} can be given to ${target.name}.`);
  return { uploads: await Promise.all(paths.map(readUpload)) };
}

function revealed({ control, name }: Target, secret: BoundSecret): string {
  if (!takesText(control.kind) || isScriptedSlider(control.node)) throw refusal(`A secret can only be typed, and ${name} takes no text.`);
  const origin = URL.parse(control.node.document.origin);
  const binding = bindingOf(secret, origin);
  if (binding === "bound") return secret.value;
  const message =
    binding === "unencrypted"
      ? `The page of ${name} came over plain http, so the secret was not typed. Open it with https, or ask the operator to write http:// before the secret's host.`
      : `That secret is not bound to the host of ${name}, so nothing was typed. The page may be an imitation; tell the user.`;
  throw new LecternError("host_not_allowed", message, origin?.host);
}
