import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { perDocument } from "../../dom/tree-watcher.ts";

/** A script that has been prepared, and may still be on its way. */
export interface PendingScript {
  isReady: boolean;
  onReady: (() => void) | null;
  execute(): void;
}

export const scriptsOf = perDocument((document) => new DocumentScripts(document));

/** The queues that put a document's scripts in order. */
class DocumentScripts {
  current: Element | null = null;
  /** Above zero while an external script runs. `document.write` must then not wipe a finished page. */
  externalDepth = 0;
  readonly deferred: PendingScript[] = [];
  private readonly inOrder: PendingScript[] = [];
  private readonly document: Document;

  constructor(document: Document) {
    this.document = document;
  }

  /** Does `work` once the script has come and no style sheet blocks it. */
  whenRunnable(script: PendingScript, work: () => void): void {
    const afterSheets = (): void => this.document.defaultView?.loadState.whenScriptsMayRun(work);
    if (script.isReady) this.document.defaultView?.queueTask(afterSheets);
    else script.onReady = afterSheets;
  }

  runDeferred(then: () => void): void {
    const script = this.deferred.shift();
    if (!script) return then();
    this.whenRunnable(script, () => {
      script.execute();
      this.runDeferred(then);
    });
  }

  runInOrder(script: PendingScript): void {
    this.inOrder.push(script);
    script.onReady = () => {
      while (this.inOrder[0]?.isReady) this.inOrder.shift()!.execute();
    };
  }
}
