// What is done with each branch once its content is known, and what is put aside for the passes over the whole outline.
import { CalendarSigns } from "../calendars/marks.ts";
import { attachControl } from "../controls/recognition.ts";
import { type Branch, isList } from "../tree/branch.ts";
import { cellsOf, isCell } from "../tree/cells.ts";
import { mayBeBar } from "./bars.ts";
import { makeBoard } from "./boards.ts";
import { writeTooltipsOfBoxes } from "./box-charts.ts";
import { nameCellColors } from "./cell-colors.ts";
import { emptyCollapsedColumns } from "./collapsed-columns.ts";
import { makeColumnTable } from "./column-tables.ts";
import { headColumns } from "./headed-columns.ts";
import { pairColumns } from "./paired-columns.ts";
import { makeRowTables } from "./row-tables.ts";
import { mayBeShade } from "./drawn-dialogs.ts";
import { joinDrums } from "./drums.ts";
import { dropEchoes } from "./echoes.ts";
import { markGaps } from "./gaps.ts";
import { writeLevelOfBoxes } from "./gauges.ts";
import { nameGroups } from "./grid-groups.ts";
import { keepInSentence, writeFraction } from "./inline-boxes.ts";
import { mayBeItemIcon } from "./item-icons.ts";
import { tidyList } from "./lists.ts";
import { gatherLooseHeader, giveCellsRow } from "./loose-headers.ts";
import { putInOrder } from "./order.ts";
import { markOverline } from "./overlines.ts";
import { turnOverriddenText } from "./overridden-text.ts";
import { makeTableOfCells } from "./placed-cells.ts";
import { makePlacedTable } from "./placed-tables.ts";
import { mayBeRating } from "./ratings.ts";
import { mayBeShifted } from "./shifted-text.ts";
import { SplitTables } from "./split-tables.ts";
import { joinSplitWords } from "./split-words.ts";
import { mayBeInThread } from "./threads.ts";
import { addTooltip } from "./tooltips.ts";

export class Finisher {
  /** What may be raised or lowered. */
  readonly shifted: Branch[] = [];
  /** What may be an icon beside words, a rating or one of its stars, and a bar. */
  readonly icons: Branch[] = [];
  readonly ratings: Branch[] = [];
  readonly bars: Branch[] = [];
  /** What may be a comment, or a list of them. */
  readonly comments: Branch[] = [];
  /** Cells and definitions with no text. */
  readonly wordlessCells: Branch[] = [];
  /** What may shade the page behind a dialog. */
  readonly shades: Branch[] = [];
  readonly calendarSigns = new CalendarSigns();
  private readonly splitTables = new SplitTables();

  finish(branch: Branch, isVisible: boolean): void {
    addTooltip(branch);
    branch.addUp();
    turnOverriddenText(branch);
    markOverline(branch);
    if (isList(branch)) tidyList(branch);
    if (branch.tag === "thead" || branch.tag === "tfoot") giveCellsRow(branch);
    if (branch.children.length > 1 || branch.tag === "table") this.arrange(branch);
    if (isVisible) attachControl(branch);
    if (!branch.control) makeBoard(branch);
    if (mayBeShifted(branch)) this.shifted.push(branch);
    if (isVisible && mayBeItemIcon(branch)) this.icons.push(branch);
    if (isVisible && mayBeRating(branch)) this.ratings.push(branch);
    if (isVisible && mayBeBar(branch)) this.bars.push(branch);
    if (isVisible && mayBeShade(branch)) this.shades.push(branch);
    if (mayBeInThread(branch)) this.comments.push(branch);
    this.noteIfWordless(branch);
    this.calendarSigns.see(branch);
  }

  /** Puts the children together as they are drawn. */
  private arrange(branch: Branch): void {
    dropEchoes(branch);
    putInOrder(branch);
    writeTooltipsOfBoxes(branch);
    writeLevelOfBoxes(branch);
    joinSplitWords(branch);
    markGaps(branch);
    if (branch.tag === "table") {
      nameGroups(branch);
      gatherLooseHeader(branch);
      emptyCollapsedColumns(branch);
      nameCellColors(branch);
      this.splitTables.add(branch);
    } else if (branch.holdsBlocks && branch.tag !== "tr") {
      joinDrums(branch);
      writeFraction(branch);
      keepInSentence(branch);
      pairColumns(branch);
      headColumns(branch);
      const body = makeTableOfCells(branch);
      if (body) this.splitTables.add(body);
      const whole = body ?? makePlacedTable(branch) ?? makeColumnTable(branch);
      for (const table of whole ? [whole] : makeRowTables(branch)) for (const cell of cellsOf(table)) this.noteIfWordless(cell);
    }
  }

  private noteIfWordless(branch: Branch): void {
    if (branch.textLength === 0 && (isCell(branch) || branch.tag === "dd")) this.wordlessCells.push(branch);
  }
}
