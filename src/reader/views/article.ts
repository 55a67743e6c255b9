// The `article` view: the main text alone.
import type { Selection } from "../markdown/writer.ts";
import type { Box } from "../outline/box.ts";
import { selectMain } from "./main.ts";

export function selectArticle(root: Box): Selection {
  return selectMain(root);
}
