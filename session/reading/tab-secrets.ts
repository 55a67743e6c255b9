// What a tab knows of secrets: which fields hold one, and how to mask its pages.
import type { Element } from "../../engine/dom/element.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import { typedText } from "../../reader/controls/state.ts";
import type { Redaction } from "../../reader/outline/redaction.ts";
import { comparable } from "../../reader/text/words.ts";
import { MASK } from "../secrets/mask.ts";
import { PageMask } from "../secrets/page-mask.ts";

export class TabSecrets extends PageMask implements Redaction {
  readonly #holders = new WeakSet<Element>();

  maskOf(field: Element): string | null {
    return this.#holders.has(field) ? MASK : null;
  }

  /** Does `type`, and finds where the secret went: a field may cut it short, and a page may deal it out over several. */
  async typing(secret: string, field: Element, controls: () => readonly Control[], type: () => Promise<void>): Promise<void> {
    const texts = () => controls().flatMap(({ kind, element }) => (takesText(kind) ? [[element, typedText(element)] as const] : []));
    const before = new Map(texts());
    this.typed(secret);
    this.#holders.add(field);
    try {
      await type();
    } finally {
      this.typed(secret, typedText(field));
      for (const [element, text] of texts()) {
        if (text && text !== before.get(element) && comparable(secret).includes(comparable(text))) this.#holders.add(element);
      }
    }
  }

  /** The agent has replaced what the field held. */
  overwritten(field: Element, text: string): void {
    if (typedText(field) === text) this.#holders.delete(field);
  }
}
