import { dispatch, fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { ErrorEvent } from "../html/events/error-event.ts";
import { deliverMessage } from "../html/messaging/message-event.ts";
import { transferListOf, type TransferOptions } from "../html/messaging/message-port.ts";
import { serialize, type SerializedValue } from "../html/messaging/structured-clone.ts";
import { currentScope } from "../webidl/current.ts";
import { DedicatedWorkerGlobalScope } from "./worker-global-scope.ts";
import { loadWorkerScript, workerUrl } from "./worker-script.ts";

// https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-worker-interface
export class Worker extends EventTarget {
  private readonly creator = currentScope();
  private readonly inside: DedicatedWorkerGlobalScope;
  /** What was posted before the worker's script ran. Null afterwards. */
  private waiting: SerializedValue[] | null = [];
  private isTerminated = false;

  constructor(input: string, { type, name }: { type: string; name: string }) {
    super();
    const { creator } = this;
    const url = workerUrl(creator, input);
    this.inside = new DedicatedWorkerGlobalScope(creator, name, (message) => this.toCreator(() => deliverMessage(creator, this, message)));
    this.inside.addEventListener("error", (event) => this.forwardError(event as ErrorEvent));
    this.inside.onEnd(creator.onEnd(() => this.terminate()));
    loadWorkerScript(creator, this.inside, url, type).then(
      (run) => this.inside.queueTask(() => this.start(run)),
      () => this.toCreator(() => fireEvent(this, "error")),
    );
  }

  override get hasPendingActivity(): boolean {
    return this.inside.isActive;
  }

  postMessage(message: unknown, options: TransferOptions): void {
    const serialized = serialize(this.creator, message, transferListOf(options));
    if (!this.waiting?.push(serialized)) this.deliver(serialized);
  }

  terminate(): void {
    this.isTerminated = true;
    this.inside.endScope();
  }

  private start(run: () => void): void {
    run();
    for (const message of this.waiting!) this.deliver(message);
    this.waiting = null;
  }

  private deliver(message: SerializedValue): void {
    this.inside.queueTask(() => deliverMessage(this.inside, this.inside, message));
  }

  /** The thrown value stays in the worker. */
  private forwardError(event: ErrorEvent): void {
    const { message, filename, lineno, colno } = event;
    this.toCreator(
      () => event.defaultPrevented || dispatch(this, new ErrorEvent("error", { cancelable: true, message, filename, lineno, colno })),
    );
  }

  private toCreator(work: () => void): void {
    this.creator.queueTask(() => this.isTerminated || work());
  }
}
