import type { NodeId } from "../../reader/page/page-node.ts";
import type { PageDriver, Upload } from "../driver/page-driver.ts";
import type { Notes } from "../reading/notes.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { ClickApproval } from "./click-approval.ts";

/** What an action works with. */
export interface Scene {
  driver: PageDriver;
  /** The page on which the action began. */
  shown: ShownPage;
  /** Captures the window again. Gives `shown`, brought up to date, unless another document has come. */
  look(): Promise<ShownPage>;
  notes: Notes;
  clicks: ClickApproval;
  /** As the action before this one left it. */
  leftField: NodeId | null;
  numbersOf: string | undefined;
  readUpload(path: string): Promise<Upload>;
}
