// A button may open the file chooser of an input that is not on the page. While it is open, it is the first thing that a person sees.
import { attachControl } from "../controls/recognition.ts";
import type { PageDocument } from "../page/page-node.ts";
import { Branch, findBranch } from "../tree/branch.ts";

export function addFileChoosers(root: Branch, documents: readonly PageDocument[]): void {
  for (const { fileChooser: input } of documents) {
    if (!input || findBranch(root, ({ control }) => control?.id === input.id)) continue;
    const line = new Branch(input, "p", "", "block", root);
    const field = new Branch(input, "input", "", "spaced", line);
    line.children = ["A file chooser is open: ", field];
    root.children.unshift(line);
    attachControl(field);
    for (const branch of [line, root]) branch.addUp();
  }
}
