// A form that is sent with GET puts its password in the address. The agent must not be shown it there.
import type { Control } from "../../reader/tree/control.ts";

const MAX_REMEMBERED = 100;
/** A shorter password is looked for only as a parameter's whole value, since it may be part of any address by chance. */
const MIN_DISTINCT_LENGTH = 6;

export class Passwords {
  private readonly spellings = new Set<string>();

  rememberFrom(controls: readonly Control[]): void {
    for (const { kind, node } of controls) if (kind === "password") this.remember(node.value);
  }

  remember(password: string): void {
    if (!password || this.spellings.size >= MAX_REMEMBERED) return;
    const text = password.toWellFormed();
    const inForm = new URLSearchParams({ "": text }).toString().slice(1);
    const inQuery = new URL(`x:/?${text.replaceAll("#", "%23")}`).search.slice(1);
    for (const spelling of [text, inForm, inQuery, encodeURIComponent(text), encodeURIComponent(inForm)])
      if (spelling) this.spellings.add(spelling);
  }

  mask(text: string): string {
    let masked = text.replace(/^(https?:\/\/[^/:@]*):[^/@]*@/, "$1@");
    for (const spelling of this.spellings) {
      const pattern = spelling.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      masked = masked.replace(new RegExp(spelling.length < MIN_DISTINCT_LENGTH ? `(?<==)${pattern}(?![^&#\\s])` : pattern, "g"), "***");
    }
    return masked;
  }
}
