// A dot beside a name may be all that shows a service to be down, or says what a colour in a calendar means.
import { type Branch, findBranch, isBranch } from "../tree/branch.ts";
import { isToggle } from "../tree/control.ts";
import { dotNameOf } from "./paint.ts";
import { columnsOf, isLabelled, isToldInWords, type Peers, wordsOf } from "./peers.ts";

/** From the words up to the box that has their dot. */
const MAX_STEPS = 3;
const MAX_INITIALS = 3;
const STATUS =
  /^(up|down|ok|on|off|(on|off)line|(in)?active|(un)?healthy|operational|degraded|outage|running|stopped|failed|passed|error|pending|open|closed|paid|overdue|done|(un)?available)$/i;

export function markDots(peers: Peers): void {
  const columns = columnsOf(peers);
  const seen = new Set<Branch>();
  let allWords: string[][] | undefined;
  columns.forEach((column, index) => {
    const colors = column.map((part, at) => (part ? dotBeside(part, peers.members[at], seen) : ""));
    // What is new often has a blue one, where the rest have none.
    const marksNews = colors.includes("") && colors.every((color) => color === "" || color === "blue") && !holdsHeading(peers.members[0]);
    const isMark = (color: string): boolean => color === "red" || color === "green" || (color === "blue" && marksNews);
    if (!colors.some(isMark) || new Set(colors.filter((_, at) => column[at])).size === 1) return;
    const words = (allWords ??= wordsOf(columns));
    // In a legend, such a word is all that its item has.
    if ((columns.length > 1 && words[index].some((each) => STATUS.test(each))) || isToldInWords(colors, words)) return;
    column.forEach((part, at) => {
      if (colors[at] && !isLabelled(part!) && !words[index][at].toLowerCase().includes(colors[at])) part!.lead = `(${colors[at]} dot)`;
    });
  });
}

/** As in "Status:" and then only a dot. */
export function markLoneDot(line: Branch): void {
  const boxes = isLabelled(line) ? line.branches : [];
  const color = boxes.length === 1 ? colorOfDot(boxes[0]) : "";
  if (color) boxes[0].standIn = `(${color} dot)`;
}

/** On a bell or an inbox, for something new. */
export function markDotOnControl(face: Branch): void {
  const dot = face.branches.find((each) => colorOfDot(each) === "red" && each.node.style("position") === "absolute");
  if (dot && !findBranch(face, ({ lead }) => lead !== "")) face.look ||= "red dot";
}

const holdsHeading = (member: Branch): boolean => findBranch(member, ({ headingLevel }) => headingLevel > 0) !== null;

const colorOfDot = ({ children, control, standIn, node }: Branch): string =>
  children.length === 0 && !control && !standIn && node.mayPaint ? dotNameOf(node) : "";

function dotBeside(part: Branch, member: Branch, seen: Set<Branch>): string {
  for (let box = part, steps = 0; steps < MAX_STEPS && !seen.has(box); box = box.parent!, steps++) {
    seen.add(box);
    // What is drawn in a checkbox is its tick.
    if (box.control && isToggle(box.control.kind)) break;
    const color = dotIn(box);
    if (color || box === member || box.tag === "td") return color;
  }
  return "";
}

/** As on a person's picture or initials, for whether they are there. */
function dotOnPicture({ textLength, controlCount, children }: Branch): string {
  const last = textLength <= MAX_INITIALS && controlCount === 0 && children.length > 1 ? children.findLast(isBranch) : undefined;
  return last?.node.style("position") === "absolute" ? colorOfDot(last) : "";
}

function dotIn({ node, children }: Branch): string {
  for (const child of children) {
    const color = isBranch(child) ? colorOfDot(child) || dotOnPicture(child) : "";
    if (color) return color;
  }
  const before = node.generated("before");
  return before?.text === "" ? dotNameOf(before) : "";
}
