// In an application, the bars and lists round the content are the job: Compose, the folders, a project's tabs.
import type { PageDocument } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { findBranch, type Branch } from "../tree/branch.ts";
import { modalDialogs } from "./dialogs.ts";

const SIGN_OUT = /(log|sign)[-_ ]?(out|off)\b/i;
/** As a whole label. Some sites use the same words to end a subscription, and then show a little more than they need. */
const OTHER_SIGN_OUTS =
  /^(abmelden|ausloggen|(se )?déconne(xion|cter)|cerrar sesión|sair|esci|uitloggen|wyloguj( się)?|выйти|ログアウト|退出登录|로그아웃)$/i;
const MAKES_SOMETHING = /^\W*(compose|new [a-z]+|create (?!an? |account)[a-z]+|upload)\b/i;
const WORK_ROLES = /^(application|grid|treegrid|tree|toolbar)$/;
/** A page with more text than this in paragraphs is there to be read. */
const MAX_PARAGRAPH_TEXT = 1500;

export function isApplication(root: Branch): boolean {
  const { document } = root.node;
  if (!document.runsScripts) return false;
  if (isSignedIn(document, root) || scrollsInPanes(root)) return true;
  const isWork = ({ role, control }: Branch): boolean =>
    WORK_ROLES.test(role) ||
    (control !== null &&
      control.label.length < 20 &&
      MAKES_SOMETHING.test(control.label) &&
      (control.kind === "button" || /^\W*compose/i.test(control.label)));
  return paragraphLength(root) < MAX_PARAGRAPH_TEXT && findBranch(root, isWork) !== null;
}

/** The way out is mostly in a menu that is closed. */
function isSignedIn(document: PageDocument, root: Branch): boolean {
  const signsOut = (label: string): boolean => label.length < 20 && (SIGN_OUT.test(label) || OTHER_SIGN_OUTS.test(label));
  // A page that lacks its sheets shows what is meant for those who are signed in to everyone.
  if (document.isDrawnAsMeant && findBranch(root, ({ control }) => control !== null && signsOut(control.label))) return true;
  return document
    .elementsNamed("a")
    .some((link) => ["href", "data-url"].some((name) => SIGN_OUT.test(link.attr(name)?.slice(0, 200) ?? "")));
}

/** A site locks its scrolling too, but for a dialog. */
function scrollsInPanes(root: Branch): boolean {
  const tops = [
    root.node,
    ...root.node
      .children()
      .filter(isNode)
      .filter(({ name }) => name === "body"),
  ];
  const isLocked = tops.some((node) => node.style("overflow-y") === "hidden");
  return isLocked && modalDialogs(root).length === 0 && paragraphLength(root) < MAX_PARAGRAPH_TEXT * 4;
}

function paragraphLength(branch: Branch): number {
  return branch.tag === "p" ? branch.textLength : branch.branches.reduce((sum, child) => sum + paragraphLength(child), 0);
}
