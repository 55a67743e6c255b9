// One cell: what it asks of its columns and rows. Its latest answers are kept until something in its row changes.
import { bounded } from "../../../base/geometry/points.ts";
import { parseInteger } from "../../../base/strings.ts";
import { place, type Placement, type Space } from "../context.ts";
import { NO_FLOATS } from "../flow/floats.ts";
import { Fragment } from "../fragment.ts";
import { clamp, type Edges } from "../geometry.ts";
import { Sizing } from "../sizing.ts";
import { pixelsOf, type SizeValue } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";

const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65534;

/** https://drafts.csswg.org/css-tables/#computing-cell-measures, of a border box. */
export interface Measure {
  min: number;
  max: number;
  percent: number;
  /** What is added to the percentage's width. */
  percentFrame: number;
  /** Whether its width is a length. */
  isConstrained: boolean;
}

/** In a table, a `calc()` that mixes a length and a percentage is `auto`. */
export const lengthIn = (size: SizeValue): number | null => (typeof size === "string" ? null : pixelsOf(size, null));
export const percentIn = (size: SizeValue): number =>
  typeof size === "string" || size.px !== 0 || size.expression ? 0 : Math.max(0, bounded(size.percent ?? 0));

/** The attribute `span` of a column, or `colspan` of a cell. */
export function columnSpanOf({ element, htmlName }: Box): number {
  const name = htmlName === "td" || htmlName === "th" ? "colspan" : htmlName?.startsWith("col") ? "span" : null;
  return name ? clamp(parseInteger(element!.attr(name)) ?? 1, 1, MAX_COLUMN_SPAN) : 1;
}

function rowSpanOf({ element, htmlName }: Box): number {
  const span = htmlName === "td" || htmlName === "th" ? (parseInteger(element!.attr("rowspan")) ?? 1) : 1;
  return span < 0 ? 1 : Math.min(span || Infinity, MAX_ROW_SPAN);
}

function hasPercentHeight({ style }: Box): boolean {
  return [style.height, style.minHeight, style.maxHeight].some(
    (size) => size === "stretch" || (typeof size !== "string" && size.percent !== null),
  );
}

export class Cell {
  readonly box: Box;
  readonly wantedColumns: number;
  readonly wantedRows: number;
  /** The share of its spare height that goes above its content. Null if it is aligned by its baseline. */
  readonly share: number | null;
  /** Its slots in the table. */
  column = 0;
  columnSpan = 1;
  row = 0;
  rowSpan = 1;
  /** Once it is laid out: the height that it needs, and its baseline if it takes part in its row's. */
  height = 0;
  baseline: number | null = null;
  private border: Edges;
  private knownMeasure: Measure | null = null;
  private fragment: Fragment | null = null;
  private placement: Placement | null = null;

  constructor(box: Box) {
    this.box = box;
    this.wantedColumns = columnSpanOf(box);
    this.wantedRows = rowSpanOf(box);
    this.border = box.style.border;
    const alignment = box.style.get("align-content") === "normal" ? box.style.get("vertical-align") : null;
    this.share =
      alignment === null
        ? box.contentAlignment
        : alignment === "top"
          ? 0
          : alignment === "middle"
            ? 0.5
            : alignment === "bottom"
              ? 1
              : null;
  }

  /** Its halves of the borders that it shares. */
  setBorder(top: number, right: number, bottom: number, left: number): void {
    const { border } = this;
    if (top === border.top && right === border.right && bottom === border.bottom && left === border.left) return;
    this.border = { top, right, bottom, left };
    this.knownMeasure = this.fragment = this.placement = null;
  }

  measure(isFixed: boolean): Measure {
    if (this.knownMeasure) return this.knownMeasure;
    const { style } = this.box;
    const sizing = new Sizing(this.box, null, null, null, this.border);
    const [width, minWidth, maxWidth] = [style.width, style.minWidth, style.maxWidth].map((size) =>
      lengthIn(size) === null ? null : sizing.widthOf(size, 0),
    );
    const content = isFixed ? { min: 0, max: 0 } : sizing.widthsOfContent(null);
    const limited = (size: number): number => clamp(size, minWidth ?? 0, maxWidth ?? Infinity);
    const min = isFixed ? 0 : limited(content.min);
    const percent = Math.min(percentIn(style.width), percentIn(style.maxWidth) || Infinity);
    const percentFrame = isFixed && percent > 0 && !style.isBorderBox ? sizing.frameWidth : 0;
    return (this.knownMeasure = {
      min,
      max: Math.max(min, limited(width ?? content.max)),
      percent,
      percentFrame,
      isConstrained: width !== null,
    });
  }

  /** Whether its height is a length. */
  get hasOwnHeight(): boolean {
    return lengthIn(this.box.style.height) !== null;
  }

  /** `rowWidth` is what a percentage of padding refers to. */
  layOut(width: number, rowWidth: number): void {
    if (this.fragment?.width === width && this.fragment.sizing.containingWidth === rowWidth) return;
    const sizing = new Sizing(this.box, rowWidth, null, null, this.border);
    const fragment = (this.fragment = new Fragment(sizing, spaceOf(sizing, width, null), width, 0));
    const { height, firstBaseline, placements } = fragment.content;
    fragment.contentShift = 0;
    this.placement = null;
    this.height = Math.max(bounded(height) + sizing.frameHeight, sizing.heightOf(this.box.style.height) ?? 0);
    this.baseline = this.share === null && placements.length > 0 ? fragment.contentY + (firstBaseline ?? height) : null;
  }

  /** How far its content and its frame reach below its baseline. */
  get descent(): number {
    return this.fragment!.content.height + this.fragment!.sizing.frameHeight - this.baseline!;
  }

  /** From its top to the bottom of its content box, at this height. */
  contentBottomAt(height: number): number {
    const { border, padding } = this.fragment!.sizing;
    return height - border.bottom - padding.bottom;
  }

  /** https://drafts.csswg.org/css-tables/#row-layout. `width` is less than it was laid out at if a column has collapsed. */
  placeAt(x: number, y: number, width: number, height: number, rowBaseline: number, isHeightDefinite: boolean): Placement {
    const shift = this.baseline === null ? null : rowBaseline - this.baseline;
    const last = this.placement;
    const isSameSize = last?.width === width && last.height === height && (shift === null || shift === last.fragment!.contentShift);
    if (isSameSize && last.x === x && last.y === y) return last;
    return (this.placement = place(isSameSize ? last.fragment! : this.stretched(width, height, shift, isHeightDefinite), x, y));
  }

  private stretched(width: number, height: number, shift: number | null, isHeightDefinite: boolean): Fragment {
    const { sizing, space, width: fullWidth } = this.fragment!;
    const inner = Math.max(0, height - sizing.frameHeight);
    const isRedone = (isHeightDefinite || this.hasOwnHeight) && this.box.children.some(hasPercentHeight);
    const fragment = new Fragment(sizing, isRedone ? spaceOf(sizing, fullWidth, inner) : space, width, height);
    fragment.contentShift = shift ?? (this.share ?? 0) * Math.max(0, inner - fragment.content.height);
    return fragment;
  }
}

function spaceOf({ frameWidth }: Sizing, width: number, percentHeight: number | null): Space {
  const closed = { isOpenAbove: false, isOpenBelow: false, floats: NO_FLOATS };
  return { width: Math.max(0, width - frameWidth), height: null, minHeight: 0, maxHeight: Infinity, percentHeight, ...closed };
}
