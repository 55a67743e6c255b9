// https://drafts.csswg.org/css-cascade/#cascading
import type { Declaration, DeclarationBlock } from "../properties/declaration-block.ts";
import { type Match, USER_AGENT } from "./match-list.ts";
import { SETS_ANYTHING, SETS_DIRECTION } from "./traits.ts";

export interface Sources {
  /** Weakest first. */
  readonly matches: readonly Match[];
  readonly inline: DeclarationBlock | null;
  /** What finished animations hold in place. */
  readonly animated: DeclarationBlock | undefined;
  /** Which side a logical property stands for depends on it. */
  readonly isRtl: boolean;
}

/** Only rules with the `trait` are looked into. */
export function winnerAmong(sources: Sources, property: string, trait: number, userAgentOnly: boolean): Declaration | undefined {
  const { matches, inline, animated, isRtl } = sources;
  const held = animated?.deciding(property, isRtl);
  if (held) return held;
  let winner: Declaration | undefined;
  let source: Match | undefined;
  for (let at = 0; at < matches.length; at++) {
    const match = matches[at];
    if (!(match.entry.traits & trait) || (userAgentOnly && match.context !== USER_AGENT)) continue;
    const declaration = match.entry.rule.declarations.deciding(property, isRtl);
    // Among important declarations the order of origins, trees and layers is reversed.
    if (!declaration || (winner?.important && !(declaration.important && arePeers(source!, match)))) continue;
    winner = declaration;
    source = match;
  }
  const own = userAgentOnly ? undefined : inline?.deciding(property, isRtl);
  const isOwn = own && (!winner?.important || (own.important && source!.context !== USER_AGENT));
  if (isOwn) winner = own;
  if (winner?.value !== "revert-layer") return winner;
  // https://drafts.csswg.org/css-cascade-5/#revert-layer
  const earlier = isOwn
    ? matches
    : matches.slice(
        0,
        matches.findIndex((match) => arePeers(match, source!)),
      );
  return winnerAmong({ ...sources, matches: earlier, inline: null }, property, trait, userAgentOnly);
}

const arePeers = (a: Match, b: Match): boolean => a.context === b.context && a.entry.layer === b.entry.layer;

/** The cascade's outcome for every element that matches the same rules, whatever its parent. */
export class DeclaredValues {
  /** The computed values that are the same for all those elements, whatever their parents. */
  readonly constants = new Map<string, string>();
  private readonly sources: Sources;
  private readonly winners = new Map<string, Declaration | null>();
  private knownDirection: boolean | null = null;
  private mirror: DeclaredValues | null = null;

  constructor(sources: Sources) {
    this.sources = sources;
  }

  winner(property: string): Declaration | null {
    let winner = this.winners.get(property);
    if (winner === undefined) this.winners.set(property, (winner = winnerAmong(this.sources, property, SETS_ANYTHING, false) ?? null));
    return winner;
  }

  /** Asked of every element, so it is told by the traits, with no block parsed. */
  get setsDirection(): boolean {
    return (this.knownDirection ??= winnerAmong(this.sources, "direction", SETS_DIRECTION, false) !== undefined);
  }

  get isRtl(): boolean {
    return this.sources.isRtl;
  }

  get rightToLeft(): DeclaredValues {
    return this.isRtl ? this : (this.mirror ??= new DeclaredValues({ ...this.sources, isRtl: true }));
  }

  /** The same under a finished animation. */
  holding(animated: DeclarationBlock): DeclaredValues {
    return new DeclaredValues({ ...this.sources, animated });
  }

  holds(property: string): boolean {
    return this.sources.animated?.deciding(property) !== undefined;
  }

  userAgentWinner(property: string): Declaration | undefined {
    return winnerAmong(this.sources, property, SETS_ANYTHING, true);
  }
}
