// https://html.spec.whatwg.org/multipage/workers.html#shared-workers-and-the-sharedworker-interface
import { dispatch, fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { MessageEvent } from "../html/messaging/message-event.ts";
import { MessageChannel, type MessagePort } from "../html/messaging/message-port.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Page } from "../page/page.ts";
import { currentScope } from "../webidl/current.ts";
import { SharedWorkerGlobalScope } from "./worker-global-scope.ts";
import { admitWorker, loadWorkerScript, workerUrl } from "./worker-script.ts";

interface Running {
  inside: SharedWorkerGlobalScope;
  /** Settles once the script's run is queued. */
  started: Promise<void>;
  owners: Set<GlobalScope>;
}

/** By origin, address and name. */
const runningByPage = new WeakMap<Page, Map<string, Running>>();

export class SharedWorker extends EventTarget {
  readonly port: MessagePort;
  private readonly owner = currentScope();

  constructor(input: string, options: string | { name: string; type: string }) {
    super();
    const { name, type } = typeof options === "string" ? { name: options, type: "classic" } : options;
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.connect(workerUrl(this.owner, input), name, type, port2).catch(() => this.owner.queueTask(() => fireEvent(this, "error")));
  }

  override get hasPendingActivity(): boolean {
    return this.owner.isActive;
  }

  private async connect(url: string, name: string, type: string, outside: MessagePort): Promise<void> {
    admitWorker(this.owner, url);
    const { inside, started } = join(this.owner, url, name, type);
    const port = outside.detach()(inside);
    await started;
    inside.queueTask(() => dispatch(inside, new MessageEvent("connect", { data: "", ports: [port], source: port })));
  }
}

/** The worker ends with the last of its owners. */
function join(owner: GlobalScope, url: string, name: string, type: string): Running {
  const all = runningByPage.get(owner.page) ?? new Map<string, Running>();
  runningByPage.set(owner.page, all);
  const key = JSON.stringify([owner.securityOrigin, url, name]);
  if (!all.has(key)) {
    const inside = new SharedWorkerGlobalScope(owner, name);
    const started = loadWorkerScript(owner, inside, url, type).then((run) => inside.queueTask(run));
    started.catch(() => inside.endScope());
    inside.onEnd(() => all.delete(key));
    all.set(key, { inside, started, owners: new Set() });
  }
  const running = all.get(key)!;
  if (!running.owners.has(owner)) owner.onEnd(() => running.owners.delete(owner) && !running.owners.size && running.inside.endScope());
  running.owners.add(owner);
  return running;
}
