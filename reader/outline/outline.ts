import { readCalendars } from "../calendars/calendars.ts";
import { dropCaptionButtons } from "../controls/captions.ts";
import { thinChartMarks } from "../controls/chart-marks.ts";
import { labelControls } from "../controls/labels.ts";
import { markPasswords } from "../controls/passwords.ts";
import { findRows } from "../controls/rows.ts";
import { dropToggleCovers } from "../controls/toggle-covers.ts";
import { Looks } from "../looks/looks.ts";
import { markStarRows } from "../looks/star-rows.ts";
import { tellTilesApart } from "../looks/tiles.ts";
import { markFilledOutlines } from "../looks/toggles.ts";
import type { PageDocument } from "../page/page-node.ts";
import { Branch, visit } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { markBars } from "./bars.ts";
import { moveStretchedLinks } from "./card-links.ts";
import { nameCellIcons } from "./cell-icons.ts";
import { markDrawnDialogs } from "./drawn-dialogs.ts";
import { addFileChoosers } from "./file-chooser.ts";
import { markFootnotes } from "./footnotes.ts";
import { markItemIcons } from "./item-icons.ts";
import type { LeftOut } from "./left-out.ts";
import { markRatings } from "./ratings.ts";
import { noRedaction, redact } from "./redaction.ts";
import { dropCopies, dropRepeatedAlts, dropRepeatedLinks } from "./repeats.ts";
import { markShifts } from "./shifted-text.ts";
import { markReplies } from "./threads.ts";
import { Walk } from "./walk.ts";

/** A page as it is drawn at one moment. */
export class Outline {
  readonly document: PageDocument;
  readonly root: Branch;
  /** In reading order. */
  readonly controls: readonly Control[];
  /** The page's own document, then those of its frames. */
  readonly documents: readonly PageDocument[];
  readonly leftOut: LeftOut;
  readonly looks: Looks;
  /** Empty boxes that state their size. */
  readonly bars: readonly Branch[];
  /** Scripts are off, and the page keeps its content out of sight until they run. */
  readonly awaitsScripts: boolean;
  /** It seems to keep some controls out of sight until the pointer is near. */
  readonly awaitsHover: boolean;
  readonly hasUnreadViewer: boolean;
  private readonly versions: readonly number[];

  constructor(document: PageDocument, redaction = noRedaction()) {
    const walk = new Walk(document);
    this.document = document;
    this.root = walk.run();
    this.documents = walk.documents;
    this.leftOut = walk.leftOut;
    this.looks = new Looks(walk.finisher.icons);
    this.bars = walk.finisher.bars;
    this.awaitsScripts = walk.curtains.wasLifted;
    this.awaitsHover = walk.leftOut.hoverActions.areThere;
    this.hasUnreadViewer = walk.hasUnreadViewer;
    this.versions = walk.documents.map((each) => each.version);

    readCalendars(this.root, walk.finisher.calendarSigns);
    markDrawnDialogs(walk.finisher.shades, this.root);
    addFileChoosers(this.root, this.documents);
    if (!redaction.isEmpty) redact(this.root, redaction);
    const walked = controlsIn(this.root);
    markFootnotes(this.root, walked);
    markShifts(walk.finisher.shifted);
    moveStretchedLinks(walked);
    const found = controlsIn(this.root);
    dropRepeatedLinks(found);
    dropToggleCovers(found);
    const captions = dropCaptionButtons(controlsIn(this.root));
    markRatings(walk.finisher.ratings);
    markItemIcons(walk.finisher.icons);
    markReplies(walk.finisher.comments);
    dropRepeatedAlts(this.root);
    dropCopies(this.root);
    const labelled = controlsIn(this.root);
    labelControls(labelled, this.root, captions);
    markPasswords(labelled, redaction.passwords);
    const others = thinChartMarks(labelled);
    findRows(others, (text) => redaction.texts([text])[0]);
    tellTilesApart(others);
    this.controls = labelled.filter(({ branch }) => branch.control);
    markStarRows(others);
    markFilledOutlines(others);
    markBars(this.bars);
    nameCellIcons(walk.finisher.wordlessCells);
  }

  get isCurrent(): boolean {
    return this.documents.every((each, at) => each.version === this.versions[at]);
  }
}

function controlsIn(root: Branch): Control[] {
  const controls: Control[] = [];
  visit(root, (branch) => {
    if (branch.control) controls.push(branch.control);
    return branch.controlCount > 0;
  });
  return controls;
}
