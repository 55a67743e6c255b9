// https://html.spec.whatwg.org/multipage/workers.html#the-global-scope
import type { Traversable } from "../html/navigation/traversable.ts";
import { transferListOf, type TransferOptions } from "../html/messaging/message-port.ts";
import { serialize, type SerializedValue } from "../html/messaging/structured-clone.ts";
import { GlobalScope } from "../html/scripting/global-scope.ts";
import { classicScriptFrom } from "../html/scripting/prepare-script.ts";
import { invalidUrl } from "../url/parse.ts";
import { UrlParts } from "../url/url-parts.ts";
import { DOMException } from "../webidl/dom-exception.ts";

export class WorkerLocation extends UrlParts {
  protected readonly parsed: URL;
  readonly href: string;

  constructor(scope: GlobalScope) {
    super();
    this.href = scope.ownUrl;
    this.parsed = new URL(this.href);
  }

  protected setPart(): void {}
}

/** A worker is one more realm in its creator's sandbox, and its tasks take turns with the page's. */
export abstract class WorkerGlobalScope extends GlobalScope {
  readonly scriptingEnabled = true;
  readonly name: string;
  readonly traversable: Traversable;
  ownUrl = "";

  constructor(creator: GlobalScope, name: string) {
    super(creator.traversable, creator.securityOrigin);
    this.traversable = creator.traversable;
    this.name = name;
  }

  close(): void {
    this.queueTask(() => this.endScope());
  }

  get baseUrl(): string {
    return this.ownUrl;
  }

  get location(): WorkerLocation {
    return this.singleton(WorkerLocation);
  }

  importScripts(...inputs: string[]): void {
    for (const input of inputs) {
      const url = URL.parse(input, this.baseUrl)?.href;
      if (!url) throw invalidUrl(input);
      const response = this.loader.loadSync(url, { destination: "script" });
      const script = response && classicScriptFrom(response, "UTF-8");
      if (!script) throw new DOMException(`The script at '${url}' failed to load.`, "NetworkError");
      this.agent.runScriptOrThrow(this, script);
    }
  }
}

export class DedicatedWorkerGlobalScope extends WorkerGlobalScope {
  private readonly send: (message: SerializedValue) => void;

  constructor(creator: GlobalScope, name: string, send: (message: SerializedValue) => void) {
    super(creator, name);
    this.send = send;
  }

  postMessage(message: unknown, options: TransferOptions): void {
    this.send(serialize(this, message, transferListOf(options)));
  }
}

export class SharedWorkerGlobalScope extends WorkerGlobalScope {}
