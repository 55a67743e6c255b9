// The boxes that no element makes. A block needs none around its lines: flow/pieces.ts sets those apart.
import type { Box } from "./box.ts";
import { wrapper } from "./children.ts";

const isBlank = (box: Box): boolean => box.kind === "text" && !/[^ \t\n\r\f]/.test(box.text);
const isTextual = (box: Box): boolean => box.kind === "text" || box.kind === "break";
const isCell = (box: Box): boolean => box.kind === "block" && box.style.display === "table-cell" && !box.isOutOfFlow && !box.float;
const isCaption = (box: Box): boolean => box.kind === "block" && box.style.display === "table-caption" && !box.isOutOfFlow && !box.float;
const isRow = (box: Box): boolean => box.kind === "table-part" && box.style.display === "table-row";
const isColumn = (box: Box): boolean => box.kind === "table-part" && box.style.display === "table-column";
const belongsInTable = (box: Box): boolean => box.kind === "table-part" || isCell(box) || isCaption(box);

/** Gives the parent these children, wrapped as its kind demands. */
export function adopt(parent: Box, given: Box[]): Box[] {
  const children = wrapAll(parent, given);
  for (const child of children) {
    child.parent = parent;
    child.depth = parent.depth + 1;
    if (!child.element && child.kind !== "text") child.lastChildren = adopt(child, child.lastChildren as Box[]);
  }
  return children;
}

// https://drafts.csswg.org/css-flexbox/#flex-items and https://drafts.csswg.org/css-tables/#fixup-algorithm
function wrapAll(parent: Box, children: Box[]): Box[] {
  if (parent.hasItems) return wrapRuns(parent, children, "block", isTextual);
  if (parent.kind === "table") {
    const needsGroup = (child: Box): boolean => isRow(child) || !(child.kind === "table-part" || isCaption(child) || child.isOutOfFlow);
    return wrapRuns(parent, children, "table-row-group", needsGroup);
  }
  if (parent.kind === "table-part") return wrapInTablePart(parent, children);
  if (parent.kind === "svg" || parent.kind === "svg-part" || !children.some(belongsInTable)) return children;
  return wrapStrayParts(parent, children);
}

function wrapInTablePart(parent: Box, children: Box[]): Box[] {
  const { display } = parent.style;
  if (display === "table-column") return [];
  if (display === "table-column-group") return children.filter(isColumn);
  if (display === "table-row") return wrapRuns(parent, children, "table-cell", (child) => !isCell(child) && !child.isOutOfFlow);
  return wrapRuns(parent, children, "table-row", (child) => !isRow(child) && !child.isOutOfFlow);
}

function anonymous(parent: Box, display: string, children: Box[]): Box {
  return wrapper(parent.element ? parent : parent.owner!, children, parent.source, parent.style.anonymous(display));
}

/** Wraps each run of the children that need it. A run of white space alone is dropped. */
function wrapRuns(parent: Box, children: Box[], display: string, needsWrapper: (child: Box) => boolean): Box[] {
  const wrapped: Box[] = [];
  for (let start = 0, end = 0; start < children.length; start = end) {
    while (end < children.length && needsWrapper(children[end])) end++;
    if (end === start) wrapped.push(children[end++]);
    else if (!children.slice(start, end).every(isBlank)) wrapped.push(anonymous(parent, display, children.slice(start, end)));
  }
  return wrapped;
}

function wrapStrayParts(parent: Box, children: Box[]): Box[] {
  const wrapped: Box[] = [];
  for (let start = 0, end = 0; start < children.length; start = end) {
    for (let at = start; at < children.length && (belongsInTable(children[at]) || (at > start && isBlank(children[at]))); at++) {
      if (belongsInTable(children[at])) end = at + 1;
    }
    if (end === start) wrapped.push(children[end++]);
    else wrapped.push(anonymous(parent, parent.kind === "inline" ? "inline-table" : "table", children.slice(start, end)));
  }
  return wrapped;
}
