// How a page tells a person that more is coming. A spinner or a skeleton has no words to tell a reader so.
import { hasClassLike, perClassList } from "../base/class-lists.ts";
import type { Note } from "../base/notes.ts";
import { filterBranches, findBranch, hasOwnText, textOf, visit, type Branch } from "./tree/branch.ts";

const PLACEHOLDER_WORD = /(^|[-_])(spinner|skeleton|shimmer)($|[-_A-Z])|(Spinner|Skeleton|Shimmer)($|[-_A-Z])/;
/** Such a name may be on a box that would hold a placeholder, or that has had one. */
const ABOUT_PLACEHOLDER = /wrap|container|holder|overlay|hid|done|loaded|(^|[-_])(no|has|with|off)[-_]/i;
const ASKS_TO_WAIT = [
  "loading|please wait|one moment|wird geladen|lädt|bitte warten|einen moment|chargement|veuillez patienter|cargando|carregando|aguarde",
  "caricamento|attendere|bezig met laden|even geduld|ładowanie|načítání|laddar|yükleniyor|загрузка|подождите|завантаження|جاري? التحميل|טוען",
].join("|");
/** Something under way, in a language that writes no spaces. */
const UNDER_WAY = "(読み込み|加载|加載|載入|処理|处理|送信|提交)中|正在\\p{L}+(?=…|\\.)|请稍候|お待ちください|로딩 ?중|불러오는 중";
/** Beside these, words that tell of something being done, and end in an ellipsis. */
const WAITING_WORDS = new RegExp(
  String.raw`^((${ASKS_TO_WAIT})(?!\p{L})|.{0,6}(${UNDER_WAY})|(laden|\p{L}+(ing|ndo)\b.*|.*\b(wird|werden|en cours|in corso)\b.*)(…|\.\.\.)$)`,
  "iu",
);
const MAX_WAITING_LENGTH = 40;
/** On a page with more text, what is loading is a side matter. */
const SOME_TEXT = 2000;

export const isWaitingText = (text: string): boolean => WAITING_WORDS.test(text);

const isNamedPlaceholder = perClassList((names) => names.some((name) => PLACEHOLDER_WORD.test(name) && !ABOUT_PLACEHOLDER.test(name)));

const namesWork = hasClassLike(/(^|[-_])(?<!(no|not|lazy|done)[-_])(busy|loading|recalculating|submitting)$/i);

export function unfinishedNotes(root: Branch): Note[] {
  if (!root.node.document.runsScripts || !root.node.document.isDrawnAsMeant || !findBranch(root, isPlaceholder)) return [];
  return [{ text: "The page shows that something is still loading. Reading it again may give more." }];
}

/** For a new page. It shows nothing, or little but a sign of waiting. */
export const isYetToLoad = (root: Branch): boolean =>
  root.textLength + root.fieldCount === 0 || (root.textLength < SOME_TEXT && findBranch(root, isSignOfWaiting) !== null);

/**
 * Call before an action, since the nodes may be live. The test tells whether it has brought up a sign of waiting, and nothing to press
 * meanwhile, such as "Undo". "Stop" is for work that is under way.
 */
export function testOfWork(before: Branch): (after: Branch) => boolean {
  const count = countSignsOfWork(before);
  return (after) => {
    if (countSignsOfWork(after) <= count) return false;
    const known = new Set(labelsIn(before));
    return labelsIn(after).every((label) => known.has(label) || isWaitingText(label) || /^stop\b/i.test(label));
  };
}

function countSignsOfWork(root: Branch): number {
  let count = 0;
  visit(root, (branch) => {
    const isSign = isSignOfWaiting(branch);
    count += Number(isSign) + Number(isMarkedBusy(branch));
    return !isSign;
  });
  return count;
}

/** A page may only dim what it is about to replace. Many keep such a class for good, so only a new one tells. */
const isMarkedBusy = ({ tag, node }: Branch): boolean => tag !== "" && (node.attr("aria-busy") === "true" || namesWork(node.classes));

const labelsIn = (root: Branch): string[] => filterBranches(root, ({ control }) => control !== null).map(({ control }) => control!.label);

const isSignOfWaiting = (branch: Branch): boolean =>
  saysWait(branch) || (branch.textLength === 0 && branch.node.document.isDrawnAsMeant && isPlaceholder(branch));

function saysWait(branch: Branch): boolean {
  if (branch.standIn?.startsWith("![")) return isWaitingText(branch.standIn.slice(2, -1));
  return branch.textLength <= MAX_WAITING_LENGTH && branch.linkCount === 0 && hasOwnText(branch) && isWaitingText(textOf(branch));
}

function isPlaceholder(branch: Branch): boolean {
  const { node, tag } = branch;
  if (tag === "" || branch.textLength > 0 || branch.controlCount > 0) return false;
  const isMarked = isEndlessProgress(branch) || isNamedPlaceholder(node.classes) || node.attr("aria-busy") === "true";
  return isMarked && node.style("visibility") === "visible" && node.rectangle.width > 0 && node.rectangle.height > 0;
}

const isEndlessProgress = ({ node, role }: Branch): boolean =>
  node.name === "progress"
    ? !node.hasAttr("value")
    : role === "progressbar" && !node.hasAttr("aria-valuenow") && node.attr("aria-hidden") !== "true";
