// An icon that only some rows have is a mark on those: a padlock, a paper clip, a leaf.
import { addToGroup } from "../../base/groups.ts";
import { ownIconNameOf } from "../controls/icons.ts";
import { drawnNameOf } from "../drawings/drawn-name.ts";
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { type Branch, closestBranch, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { shapeOf } from "../drawings/traits.ts";
import type { Peers } from "./peers.ts";

/** From an icon up to its row. */
const MAX_STEPS = 6;
/** In pixels. */
const MAX_WIDTH = 32;
/** Most other icons only draw what the words beside them say. */
const BADGE =
  /\b(lock(ed)?|paper ?clip|attach(ment| file)?|(push ?)?pin(ned)?|thumb ?tack|verified|(badge|patch) check|warning|exclamation|alert|flag(ged)?|star(red)?|crown|vegan|vegetarian|leaf|spicy|chill?i|pepper|gluten|wheelchair|accessible)\b/;
const ARROW = /^(?:arrow|trending)\b.*?\b(up|down)(?:ward)?$/;
/** With a dash or the like for the middle. */
const MAX_ARROW_KINDS = 3;
/** A place on a map, a language and a rating have such names too. */
const OTHER_SENSE = /\b(map|location|geo)\b|flag \w|half|empty|\bo$/;

export class Badges {
  private readonly iconsIn = new Map<Branch, Branch[]>();

  constructor(icons: readonly Branch[]) {
    for (const icon of icons) {
      let above = icon.parent;
      for (let steps = 0; above && steps < MAX_STEPS; above = above.parent, steps++) {
        // A button has the icon's name for its label, and a cell for its text.
        if (above.textLength === 0 && (above.control || isCell(above))) break;
        addToGroup(this.iconsIn, above, icon);
      }
    }
  }

  mark({ members }: Peers): void {
    const icons = members.map((member) => this.iconsIn.get(member) ?? []);
    if (icons.every(({ length }) => length === icons[0].length))
      return icons[0].forEach((_, at) => markArrows(icons.map((own) => own[at])));
    const named = icons.map((own) => new Map(own.map((icon) => [badgeNameOf(icon), icon])));
    const names = [...new Set(named.flatMap((own) => [...own.keys()]))].filter((name) => name && !named.every((own) => own.has(name)));
    named.forEach((own, at) => {
      for (const name of names)
        if (own.has(name) && isOnlyOfItsKind(name, icons[at]) && !isSaid(name, members[at])) write(own.get(name)!, `${name} icon`);
    });
  }
}

/** The same icon of each row may point up in some and down in others, for a priority or a trend. */
function markArrows(icons: Branch[]): void {
  if (icons.some(({ standIn, tag }) => standIn || tag === "img")) return;
  const kinds = new Set(icons.map(({ node }) => ownIconNameOf(node) || shapeOf(node)));
  if (kinds.size < 2 || kinds.size > MAX_ARROW_KINDS || kinds.size === icons.length) return;
  const ways = icons.map(({ node }) => ARROW.exec(ownIconNameOf(node) || drawnNameOf(node))?.[1]);
  if (ways.includes("up") && ways.includes("down")) icons.forEach((icon, at) => ways[at] && write(icon, ways[at] === "up" ? "↑" : "↓"));
}

function badgeNameOf({ node, tag, standIn, parent }: Branch): string {
  if (standIn || node.style("visibility") !== "visible" || (tag === "img" && !isSmallPicture(node))) return "";
  // A tick shows which of a list's choices is made.
  const isOnButton = closestBranch(parent, ({ control }) => control !== null)?.control!.kind === "button";
  const name = ownIconNameOf(node) || (isOnButton ? drawnNameOf(node) : "");
  if (name === "check") return isOnButton ? name : "";
  return OTHER_SENSE.test(name) ? "" : (BADGE.exec(name)?.[0] ?? "");
}

const isOnlyOfItsKind = (name: string, icons: Branch[]): boolean => icons.filter((icon) => badgeNameOf(icon) === name).length === 1;

/** By the row's own words, or for a star by the figure of a rating. */
const isSaid = (name: string, member: Branch): boolean =>
  textOf(member).toLowerCase().includes(name) || (name === "star" && member.tag !== "tr" && /\d/.test(textOf(member)));

const isSmallPicture = (node: PageNode): boolean => pixelsOf(node, "width") <= MAX_WIDTH || /\bicons?\b/.test(node.attr("src") ?? "");

function write(icon: Branch, words: string): void {
  const control = closestBranch(icon, (each) => each.control !== null);
  if (control) control.look = words;
  else icon.standIn = `(${words})`;
}
