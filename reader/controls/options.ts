// The options of a native list, and names that tell them apart.
import { groupBy } from "../../base/groups.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, filterDescendants } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";

export const optionsOf = (select: PageNode): PageNode[] => filterDescendants(select, ({ name }) => name === "option");
export const optionLabel = (option: PageNode): string => oneLine(option.attr("label") || descendantText(option));
export const groupOf = ({ parent }: PageNode): string => (parent?.name === "optgroup" ? oneLine(parent.attr("label") ?? "") : "");

/** One that is also listed under "Popular" means the same in both places. */
export const differInValue = (options: PageNode[]): boolean => options.some(({ value }) => value !== options[0].value);

/** For each option that has a namesake of another value: its group, or its place among them if that would not tell them apart. */
export function distinctionsAmong(options: PageNode[]): Map<PageNode, string> {
  return new Map(
    [...groupBy(options, optionLabel)].flatMap(([label, namesakes]) => {
      if (!label || !differInValue(namesakes)) return [];
      const groupsTell = new Set(namesakes.map(groupOf).filter(Boolean)).size === namesakes.length;
      return namesakes.map((each, at) => [each, groupsTell ? groupOf(each) : `${at + 1} of ${namesakes.length}`] as const);
    }),
  );
}

export function optionName(option: PageNode, distinctions: Map<PageNode, string>): string {
  return optionLabel(option) + (distinctions.has(option) ? ` (${distinctions.get(option)})` : "");
}
