import { Blob } from "../../file/blob.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

// https://w3c.github.io/clipboard-apis/#clipboard-item-interface
export class ClipboardItem extends PlatformObject {
  readonly types: readonly string[];
  readonly presentationStyle: string;
  /** Each is a text, a blob, or a promise of one. */
  private readonly data: ReadonlyMap<string, unknown>;

  constructor(data: ReadonlyMap<string, unknown>, { presentationStyle = "unspecified" } = {}) {
    super();
    if (data.size === 0) throw new TypeError("A clipboard item needs at least one type.");
    this.data = data;
    this.types = Object.freeze([...data.keys()]);
    this.presentationStyle = presentationStyle;
  }

  static supports(type: string): boolean {
    return type === "text/plain" || type === "text/html";
  }

  async getType(type: string): Promise<Blob> {
    if (!this.data.has(type)) throw new DOMException(`The item has no ${type}.`, "NotFoundError");
    const value = await outcomeOf(this.data.get(type));
    return value instanceof Blob ? value : new Blob([String(value)], { type });
  }
}

function outcomeOf(value: unknown): unknown {
  if (!(value instanceof GuestValue)) return value;
  const { scope } = value;
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new DOMException("The item's data was not given.", "NotFoundError"));
    scope.queueTask(() => scope.agent.callHelper(scope, "callAndAwait", () => value, undefined, resolve, fail));
  });
}
