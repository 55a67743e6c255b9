import { Blob } from "../../file/blob.ts";
import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestError } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

const SUPPORTED_TYPE = /^(text\/(plain|html)|image\/(png|svg\+xml)|web .+\/.+)$/;

// https://w3c.github.io/clipboard-apis/#clipboarditem
export class ClipboardItem extends PlatformObject {
  readonly types: string[];
  /** By type: a text, a blob, or the page's promise of either. */
  private readonly representations: ReadonlyMap<string, unknown>;

  constructor(representations: ReadonlyMap<string, unknown>) {
    super();
    if (representations.size === 0) throw new TypeError("An item needs data of at least one type.");
    this.representations = representations;
    this.types = [...representations.keys()];
  }

  static supports(type: string): boolean {
    return SUPPORTED_TYPE.test(type);
  }

  async getType(type: string): Promise<Blob> {
    const scope = currentScope();
    if (!this.representations.has(type)) throw new DOMException("The item has no data of that type.", "NotFoundError");
    const data = await new Promise((resolve, reject) => {
      const fail = (reason: unknown): void => reject(new GuestError(reason));
      scope.agent.callHelper(scope, "callAndAwait", () => this.representations.get(type), null, resolve, fail);
    });
    return data instanceof Blob ? data : new Blob([String(data)], { type });
  }
}
