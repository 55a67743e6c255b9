// Who answers whom in a thread is shown by nesting or by indentation alone, and a comment's paragraphs keep neither.
import { hasClassLike, perClassList } from "../../base/class-lists.ts";
import { type Branch, closestBranch, findBranch, isBranch, lineageOf, wordedIn } from "../tree/branch.ts";
import { depthsOf } from "../tree/insets.ts";

const LEAST_COMMENT_LENGTH = 15;

const commentClassIn = perClassList((names) => ({ name: names.find((name) => /comment/i.test(name))?.replace(/\d+/g, "") }));
/** A box of replies may follow its comment, instead of standing in it. */
const namesReplies = hasClassLike(/children|replies/i);

/** Call on a branch whose content is known. It tells cheaply whether `markReplies` need look at it. */
export function mayBeInThread({ node, holdsBlocks, textLength }: Branch): boolean {
  return (
    holdsBlocks && textLength >= LEAST_COMMENT_LENGTH && (commentClassIn(node.classes).name !== undefined || node.name.includes("comment"))
  );
}

/** For each reply, how many others it stands under. */
type Depths = Map<Branch, number>;

export function markReplies(candidates: readonly Branch[]): void {
  const kinds = new Map(candidates.map((each) => [each, `${each.tag} ${commentClassIn(each.node.classes).name}`]));
  const before = previousFinder();
  const depths: Depths = new Map();
  for (const comment of outerFirst(candidates)) {
    const kind = kinds.get(comment);
    const isOfKind = (each: Branch | undefined): boolean => each !== undefined && kinds.get(each) === kind;
    const holder = closestBranch(comment.parent, (each) => isOfKind(each) || (namesReplies(each.node.classes) && isOfKind(before(each))));
    const answered = holder && !isOfKind(holder) ? before(holder) : holder;
    if (answered && answers(comment, answered)) depths.set(comment, (depths.get(answered) ?? 0) + 1);
  }
  // The boxes within one reply may nest in step with it.
  for (const comment of candidates) if (depths.has(comment) && repeatsMark(comment, depths)) depths.delete(comment);
  for (const list of new Set(candidates.flatMap((each) => [each.parent ?? each, each.branches.find(({ tag }) => tag === "tbody") ?? each])))
    addIndented(list, depths);
  for (const [reply, depth] of depths) reply.opening = `(reply, level ${depth + 1}) `;
}

const outerFirst = (branches: readonly Branch[]): Branch[] =>
  branches
    .map((branch) => ({ branch, depth: lineageOf(branch).length }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ branch }) => branch);

/** Gives the function that finds the filled branch before another. It goes through each parent once. */
function previousFinder(): (branch: Branch) => Branch | undefined {
  const previous = new Map<Branch, Branch | undefined>();
  return (branch) => {
    if (!previous.has(branch)) wordedIn(branch.parent ?? branch).forEach((each, at, all) => previous.set(each, all[at - 1]));
    return previous.get(branch);
  };
}

const firstFilledIn = (branch: Branch): Branch | undefined =>
  branch.children.find((each): each is Branch => isBranch(each) && each.textLength > 0);
const shapeOf = (branch: Branch | undefined): string | undefined =>
  branch && `${branch.tag} ${branch.node.classes.names[0]?.replace(/\d+/g, "")}`;
const beginAlike = (one: Branch, other: Branch): boolean => shapeOf(firstFilledIn(one)) === shapeOf(firstFilledIn(other));
/** A comment links to its author or to itself, or says when it was written. */
const isSigned = (branch: Branch): boolean => branch.controlCount > 0 || findBranch(branch, ({ tag }) => tag === "time") !== null;

/** A comment's own box and its text's may have one name. */
function answers(comment: Branch, answered: Branch): boolean {
  const first = firstFilledIn(answered);
  return beginAlike(comment, answered) && isSigned(comment) && closestBranch(comment, (each) => each === first) === null;
}

function repeatsMark(comment: Branch, depths: Depths): boolean {
  const first = firstFilledIn(comment);
  return first !== undefined && findBranch(first, (each) => depths.has(each)) !== null;
}

function addIndented(list: Branch, depths: Depths): void {
  const comments = list.branches.filter(({ textLength }) => textLength >= LEAST_COMMENT_LENGTH);
  const [first] = comments;
  const isAlike = (each: Branch): boolean =>
    each.holdsBlocks && !depths.has(each) && shapeOf(each) === shapeOf(first) && beginAlike(each, first);
  if (comments.length < 2 || !comments.every(isAlike) || !comments.every(isSigned)) return;
  depthsOf(comments).forEach((depth, at) => depth > 0 && depths.set(comments[at], depth));
}
