// Tells a password field, also one that its page has not given that type.
import { hasClassLike } from "../../base/class-lists.ts";
import type { NodeId, PageNode } from "../page/page-node.ts";
import type { Control } from "../tree/control.ts";

const PASSWORD =
  "pass ?word|passwd|pwd|pass ?phrase|passcode|passwort|kennwort|mot de passe|contraseña|senha|wachtwoord|пароль|密码|パスワード|비밀번호";
const NAME = new RegExp(`(?:^|[^a-z])(?:${PASSWORD})[^a-z]*(?:confirm(?:ation)?|again|repeat|input|field)?[^a-z]*$`, "i");
const LABEL = new RegExp(
  `^(?:(?:enter|your|a|new|old|current|master|confirm|repeat|retype|re-enter|choose) )*(?:${PASSWORD})(?: again| confirmation)?[^\\p{L}]*$`,
  "iu",
);

const namesList = hasClassLike(/^(select|combo|typeahead|autocomplete)/i);

/** `known` has the fields that have ever been a password. They stay one, even after "show password". */
export function markPasswords(controls: readonly Control[], known: Set<NodeId>): void {
  for (const control of controls) {
    const { kind, node } = control;
    if (kind === "password" || ((kind === "input" || kind === "textarea") && isPassword(node, known, control.label))) {
      known.add(node.id);
      control.kind = "password";
    }
  }
}

export function isPassword(field: PageNode, known: ReadonlySet<NodeId>, label = ""): boolean {
  if (known.has(field.id) || field.attr("type")?.toLowerCase() === "password") return true;
  if (/\b(current|new)-password\b/i.test(field.attr("autocomplete") ?? "") && !saysOtherwise(field, label)) return true;
  if (field.style("-webkit-text-security") !== "none" || /text-security/i.test(field.style("font-family"))) return true;
  // A generated password stands in a read-only field in order to be read.
  if (field.name !== "input" || field.hasAttr("readonly") || !/^(text|tel|)$/i.test(field.attr("type") ?? "")) return false;
  return LABEL.test(label) || ["name", "id"].some((name) => NAME.test((field.attr(name) ?? "").replace(/([a-z])([A-Z])/g, "$1 $2")));
}

/** Sites also write `autocomplete="new-password"` on a search box, a list or an address, to keep the browser's suggestions away. */
function saysOtherwise(field: PageNode, label: string): boolean {
  if (!/new-password/i.test(field.attr("autocomplete")!)) return false;
  const isList = field.attr("role") === "combobox" || (field.parent !== null && namesList(field.parent.classes));
  return isList || /search|address|city|street|mail|name|phone|date|country/i.test(label);
}
