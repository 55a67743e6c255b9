import { dispatch, fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { unusable } from "../fetch/unusable.ts";
import { ErrorEvent } from "../html/events/error-event.ts";
import { deliverMessage } from "../html/messaging/message-event.ts";
import { transferListOf, type TransferOptions } from "../html/messaging/message-port.ts";
import { serialize, type SerializedValue } from "../html/messaging/structured-clone.ts";
import { classicScriptFrom } from "../html/scripting/prepare-script.ts";
import type { NetResponseHead } from "../net/messages.ts";
import { policiesOf } from "../security/policy-container.ts";
import { admitRequest } from "../security/requests.ts";
import { isHttp } from "../url/href.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { DedicatedWorkerGlobalScope } from "./worker-global-scope.ts";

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
    const url = URL.parse(input, creator.baseUrl)?.href;
    if (!url) throw new DOMException(`'${input}' is not a valid URL.`, "SyntaxError");
    this.inside = new DedicatedWorkerGlobalScope(creator, name, (message) => this.toCreator(() => deliverMessage(creator, this, message)));
    this.inside.ownUrl = url;
    this.inside.enforcer.adopt(creator.enforcer.container);
    this.inside.addEventListener("error", (event) => this.forwardError(event as ErrorEvent));
    this.inside.onEnd(creator.onEnd(() => this.terminate()));
    this.load(url, type).then(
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

  private async load(url: string, type: string): Promise<() => void> {
    const { creator } = this;
    // Asked here first, since it is the creator that hears of a violation.
    try {
      admitRequest(creator.enforcer, creator.loader.request(url, { destination: "worker" }));
    } catch (error) {
      creator.loader.failed(error, { url, destination: "worker" });
      throw error;
    }
    return type === "module" ? this.loadModule(url) : this.loadClassic(url);
  }

  private async loadClassic(url: string): Promise<() => void> {
    const { inside } = this;
    const response = await inside.loader.load(url, { destination: "worker", mode: "same-origin", credentials: "same-origin" });
    const script = response && classicScriptFrom(response, "UTF-8");
    if (response && !script) inside.loader.failed(unusable(response), { url, destination: "worker" });
    if (!script) throw new TypeError("The worker's script failed to load.");
    inside.ownUrl = script.url;
    this.adoptPolicies(response);
    return () => inside.agent.runScript(inside, script);
  }

  private async loadModule(url: string): Promise<() => void> {
    const { inside } = this;
    await inside.modules.fetchGraph(url, { destination: "worker" });
    this.adoptPolicies(inside.modules.responseOf(url));
    return () => inside.agent.runModule(inside, url);
  }

  /** A worker from a blob: or data: address keeps its creator's. */
  private adoptPolicies(response: NetResponseHead): void {
    if (isHttp(response.url)) this.inside.enforcer.adopt(policiesOf(response, this.creator.enforcer.container));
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
