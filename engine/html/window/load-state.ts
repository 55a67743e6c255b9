import type { GlobalScope } from "../scripting/global-scope.ts";

/** What a document's scripts and its load event are waiting for. */
export class LoadState {
  hasLoaded = false;
  private readonly scope: GlobalScope;
  private readonly loadDelays = new Gate();
  private readonly scriptBlockers = new Gate();

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  delayLoad(): () => void {
    return this.loadDelays.close();
  }

  blockScriptsUntil(promise: Promise<unknown>): void {
    const open = this.scriptBlockers.close();
    const done = (): void => this.scope.queueTask(open);
    promise.then(done, done);
  }

  get blocksScripts(): boolean {
    return !this.scriptBlockers.isOpen;
  }

  whenScriptsMayRun(work: () => void): void {
    this.scriptBlockers.whenOpen(work);
  }

  whenNothingDelaysLoad(work: () => void): void {
    this.loadDelays.whenOpen(() => this.scope.queueTask(() => (this.loadDelays.isOpen ? work() : this.whenNothingDelaysLoad(work))));
  }
}

/** Open while nobody holds it closed. */
class Gate {
  private readonly closers = new Set<object>();
  private readonly waiting: (() => void)[] = [];

  get isOpen(): boolean {
    return this.closers.size === 0;
  }

  close(): () => void {
    const open = (): void => {
      if (this.closers.delete(open) && this.isOpen) for (const work of this.waiting.splice(0)) this.whenOpen(work);
    };
    this.closers.add(open);
    return open;
  }

  whenOpen(work: () => void): void {
    if (this.isOpen) work();
    else this.waiting.push(work);
  }
}
