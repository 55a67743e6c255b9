// What a tab knows of secrets: which fields hold one, and how to mask its pages.
import type { Redaction } from "../../reader/outline/redaction.ts";
import type { NodeId, PageNode } from "../../reader/page/page-node.ts";
import { comparable } from "../../reader/text/words.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import { MASK } from "../secrets/mask.ts";
import { PageMask } from "../secrets/page-mask.ts";
import { Passwords } from "./passwords.ts";

const TRAITS = ["name", "type", "maxlength", "inputmode", "aria-label"];

const fieldsAmong = (controls: readonly Control[]): Control[] => controls.filter(({ kind }) => takesText(kind));
const likenessOf = (field: PageNode): string =>
  JSON.stringify([field.document.origin, field.classes.names[0], ...TRAITS.map((name) => field.attr(name))]);

export class TabSecrets extends PageMask implements Redaction {
  readonly passwords = new Set<NodeId>();
  readonly typedPasswords = new Passwords();
  /** A field that held a secret is no longer masked. */
  undoMayUnmask = false;
  readonly #holders = new Set<NodeId>();
  readonly #overwritten = new Set<NodeId>();
  /** For each field that has held a secret, what the agent has since put there. A page's own undo may bring anything else. */
  readonly #replacements = new Map<NodeId, string>();
  /** By the likeness of the boxes that a secret was dealt out over: how much each held. */
  readonly #pieceLengths = new Map<string, number>();

  maskOf(field: PageNode): string | null {
    const mayBeBack = this.#replacements.has(field.id) && field.value !== "" && this.#replacements.get(field.id) !== field.value;
    return this.#holders.has(field.id) || mayBeBack || this.#mayHoldPiece(field) ? MASK : null;
  }

  /** Such boxes are filled again when their page is gone back to. What they hold is not compared, since that would confirm a guess. */
  #mayHoldPiece(field: PageNode): boolean {
    if (this.#pieceLengths.size === 0 || this.#overwritten.has(field.id)) return false;
    return field.value !== "" && field.value.length <= (this.#pieceLengths.get(likenessOf(field)) ?? 0);
  }

  /** For an address, or words that may hold one. */
  address(text: string): string {
    return this.text(this.typedPasswords.mask(text));
  }

  /** Gives the function that finds where the secret went: a field may cut it short, and a page may deal it out over several. */
  beginTyping(secret: string, field: NodeId, controls: readonly Control[]): (held: string | undefined, after: readonly Control[]) => void {
    const before = new Map(fieldsAmong(controls).map(({ id, node }) => [id, { value: node.value, likeness: likenessOf(node) }]));
    this.typed(secret);
    this.#holders.add(field);
    return (held, after) => {
      this.typed(secret, held);
      for (const { id, node } of fieldsAmong(after)) {
        const { value } = node;
        if (!value || value === before.get(id)?.value || !comparable(secret).includes(comparable(value))) continue;
        this.#holders.add(id);
        const likeness = before.get(id)?.likeness ?? likenessOf(node);
        if (value !== secret) this.#pieceLengths.set(likeness, Math.max(value.length, this.#pieceLengths.get(likeness) ?? 0));
      }
    };
  }

  /** A key of the agent's has changed a field that was not masked. */
  edited(field: NodeId, value: string): void {
    if (this.#replacements.has(field)) this.#replacements.set(field, value);
  }

  /** The agent has replaced what the field held. */
  overwritten(field: NodeId, value: string): void {
    const wasHolder = this.#holders.delete(field);
    if (wasHolder || this.#replacements.has(field)) this.#replacements.set(field, value);
    this.undoMayUnmask ||= wasHolder || this.#pieceLengths.size > 0;
    this.#overwritten.add(field);
  }
}
