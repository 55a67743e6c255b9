// What one caller may do: the operator's rules, narrowed by the account's, narrowed by the agent's.
import { Access } from "../../session/policy/access.ts";
import type { Rules, WebOptions } from "../options/options.ts";
import { lookUp } from "../options/validation.ts";
import { dottedName, type Tool } from "../web/tool.ts";

export class Policy {
  readonly access: Access;
  readonly #options: WebOptions;
  readonly #levels: Rules[];

  constructor(options: WebOptions, account: string, agent: string | undefined, further?: Rules) {
    const accountRules = lookUp(options.accounts, account);
    const levels = [options, accountRules, lookUp(options.agents, agent), lookUp(accountRules?.agents, agent), further];
    this.#options = options;
    this.#levels = levels.filter((level) => level !== undefined);
    this.access = new Access(this.#levels);
  }

  /** Why the tool is not offered, or undefined if it is. */
  objectionTo({ name, needs }: Tool): string | undefined {
    const isImplied = needs === "screenshots" && this.#options.chromium && this.#options.screenshots !== false;
    if (needs && !isImplied && !isSet(this.#options[needs]))
      return `${name} is not set up: the operator has not given the option "${needs}".`;
    if (needs === "search" && !this.access.isWholeInternet) return `${name} is off, since only listed sites are allowed.`;
    const isAllowed = this.#levels.every(({ tools }) => tools?.some((pattern) => matchesTool(pattern, name)) ?? true);
    return isAllowed ? undefined : `The policy does not allow ${name} for this caller.`;
  }
}

export function matchesTool(pattern: string, name: string): boolean {
  const dotted = dottedName(pattern);
  return dotted.endsWith("*") ? name.startsWith(dotted.slice(0, -1)) : name === dotted;
}

function isSet(option: unknown): boolean {
  return typeof option === "object" && option !== null ? Object.keys(option).length > 0 : Boolean(option);
}
