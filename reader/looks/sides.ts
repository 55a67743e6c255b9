// A chat shows who speaks by the side that each bubble is on.
import { hasClassLike } from "../../base/class-lists.ts";
import { type Branch, findBranch } from "../tree/branch.ts";
import { hasGround } from "./paint.ts";

/** In pixels: how much more room a bubble has on one side than on the other. */
const LEAST_OFFSET = 30;

/** For a name and a time beside a bubble. A card on a dashboard has more beside it. */
const MAX_BYLINE_LENGTH = 50;

const namesChat = hasClassLike(/message|msg|chat|bubble|conversation/i);
const isNamedChat = ({ role, node }: Branch): boolean => role === "log" || namesChat(node.classes);

/** Layout is asked only about a column of painted boxes that is called a chat, or has two colours that both come again. */
export function markSides(holder: Branch): void {
  const messages = holder.branches.filter(({ flow, textLength }) => flow === "block" && textLength > 0);
  if (messages.length < 2 || messages.some(({ headingLevel, tag }) => headingLevel > 0 || tag === "tr")) return;
  const bubbles = messages.map(bubbleOf);
  const painted = bubbles.filter((bubble) => bubble !== null);
  if (painted.length < 2 || painted.length * 2 < messages.length) return;
  const colors = new Set(painted.map(({ node }) => node.style("background-color")));
  const isNamed = isNamedChat(holder) || messages.some(isNamedChat);
  const isAllSaid = (bubble: Branch | null, at: number): boolean =>
    !bubble || (messages[at].textLength - bubble.textLength <= MAX_BYLINE_LENGTH && !findBranch(bubble, ({ tag }) => tag === "table"));
  const looksLikeChat = colors.size === 2 && painted.length > 2 && !painted.some(({ control }) => control) && bubbles.every(isAllSaid);
  if (!(isNamed ? colors.size <= 3 : looksLikeChat) || !holder.node.document.isDrawnAsMeant) return;
  if (!isColumn(messages) || !isColumn(painted)) return;
  const sides = bubbles.map((bubble) => (bubble ? sideOf(bubble, holder) : ""));
  if (sides.includes("left") && sides.includes("right"))
    messages.forEach((message, at) => (message.opening ||= sides[at] && `(${sides[at]}) `));
}

/** The painted box that has most of a message's words. */
function bubbleOf(message: Branch): Branch | null {
  for (let box: Branch | undefined = message; box; box = box.branches.find(({ textLength }) => textLength * 2 > message.textLength))
    if (hasGround(box)) return findBranch(box, ({ headingLevel }) => headingLevel > 0) ? null : box;
  return null;
}

const isColumn = (bubbles: Branch[]): boolean =>
  bubbles.every(({ node }, at) => at === 0 || Math.abs(node.rectangle.y - bubbles[at - 1].node.rectangle.y) > 1);

function sideOf({ node }: Branch, holder: Branch): string {
  const [inner, outer] = [node.rectangle, holder.node.rectangle];
  const offset = inner.x - outer.x - (outer.x + outer.width - inner.x - inner.width);
  return offset >= LEAST_OFFSET ? "right" : offset <= -LEAST_OFFSET ? "left" : "";
}
