// What a tab knows of secrets: which fields hold one, and how to mask its pages.
import type { Redaction } from "../../reader/outline/redaction.ts";
import type { NodeId, PageNode } from "../../reader/page/page-node.ts";
import { comparable } from "../../reader/text/words.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import { MASK } from "../secrets/mask.ts";
import { PageMask } from "../secrets/page-mask.ts";
import { Passwords } from "./passwords.ts";

const textsIn = (controls: readonly Control[]) =>
  controls.flatMap(({ kind, id, node }) => (takesText(kind) ? [[id, node.value] as const] : []));

export class TabSecrets extends PageMask implements Redaction {
  readonly passwords = new Set<NodeId>();
  readonly typedPasswords = new Passwords();
  readonly #holders = new Set<NodeId>();

  maskOf(field: PageNode): string | null {
    return this.#holders.has(field.id) ? MASK : null;
  }

  /** For an address, or words that may hold one. */
  address(text: string): string {
    return this.text(this.typedPasswords.mask(text));
  }

  /** Gives the function that finds where the secret went: a field may cut it short, and a page may deal it out over several. */
  beginTyping(secret: string, field: NodeId, controls: readonly Control[]): (held: string | undefined, after: readonly Control[]) => void {
    const before = new Map(textsIn(controls));
    this.typed(secret);
    this.#holders.add(field);
    return (held, after) => {
      this.typed(secret, held);
      for (const [id, text] of textsIn(after)) {
        if (text && text !== before.get(id) && comparable(secret).includes(comparable(text))) this.#holders.add(id);
      }
    };
  }

  /** The agent has replaced what the field held. */
  overwritten(field: NodeId): void {
    this.#holders.delete(field);
  }
}
