// https://w3c.github.io/webappsec-csp/#framework-policy
import { asciiLowercase, splitOnWhitespace } from "../../base/strings.ts";
import { originList } from "./request-policy.ts";
import { SourceList } from "./source-list.ts";

// https://w3c.github.io/webappsec-csp/#directive-fallback-list
const FALLBACKS = {
  "script-src": ["default-src"],
  "script-src-elem": ["script-src", "default-src"],
  "script-src-attr": ["script-src", "default-src"],
  "style-src-elem": ["style-src", "default-src"],
  "style-src-attr": ["style-src", "default-src"],
  "worker-src": ["child-src", "script-src", "default-src"],
  "frame-src": ["child-src", "default-src"],
  "connect-src": ["default-src"],
  "img-src": ["default-src"],
  "font-src": ["default-src"],
  "base-uri": [],
  "form-action": [],
  "frame-ancestors": [],
} satisfies Record<string, string[]>;

export type Directive = keyof typeof FALLBACKS;

export type Delivery = "header" | "report-only" | "meta";

const IGNORED: Record<Delivery, string[]> = {
  header: [],
  "report-only": ["sandbox", "upgrade-insecure-requests"],
  meta: ["sandbox", "frame-ancestors"],
};

/** One Content-Security-Policy. It never changes, so documents that inherit it share it. */
export class Policy {
  readonly text: string;
  readonly delivery: Delivery;
  private readonly self: URL | null;
  private readonly directives = new Map<string, string[]>();
  // Most pages ask about few of the directives, so each is parsed when it is first needed.
  private readonly lists = new Map<Directive, SourceList | null>();
  private readonly originLists = new Map<Directive, string>();

  // https://w3c.github.io/webappsec-csp/#parse-serialized-policy
  constructor(text: string, delivery: Delivery, self: URL | null) {
    this.text = text;
    this.delivery = delivery;
    this.self = self;
    for (const directive of text.split(";")) {
      const [first = "", ...values] = splitOnWhitespace(directive);
      const name = asciiLowercase(first);
      const isIgnored = IGNORED[delivery].includes(name) || /[^\t\n\f\r -~]/.test(directive);
      if (!isIgnored && !this.directives.has(name)) this.directives.set(name, values);
    }
  }

  get isEnforced(): boolean {
    return this.delivery !== "report-only";
  }

  valuesOf(name: "sandbox" | "upgrade-insecure-requests" | "require-trusted-types-for"): string[] | undefined {
    return this.directives.get(name);
  }

  /** Null if the policy has no say. */
  sourcesFor(directive: Directive): SourceList | null {
    if (!this.lists.has(directive)) {
      const name = [directive, ...FALLBACKS[directive]].find((each) => this.directives.has(each));
      this.lists.set(directive, name ? new SourceList(this.directives.get(name)!, this.self) : null);
    }
    return this.lists.get(directive)!;
  }

  originsFor(directive: Directive): string {
    if (!this.originLists.has(directive)) this.originLists.set(directive, originList(this.sourcesFor(directive)!.patterns));
    return this.originLists.get(directive)!;
  }
}
