// From a secret's name, which is all that an agent has, to its value.
import { LecternError } from "../../base/errors.ts";
import type { FieldValue } from "../../session/requests/tab-request.ts";
import type { Secret, WebOptions } from "../options/options.ts";
import { choices, lookUp } from "../options/validation.ts";
import type { ToolCall } from "./tool.ts";
import type { Value } from "./value.ts";

export function withSecret({ options, run, facts }: ToolCall, value: Value): FieldValue {
  if (typeof value !== "object" || !("secret" in value)) return value;
  const secrets = secretsOf(options, run.account);
  const found = lookUp(secrets, value.secret);
  if (!found) throw new LecternError("bad_argument", `There is no secret of that name. ${choices(secrets)}`);
  (facts.secrets ??= []).push(value.secret);
  return { secret: { value: found.value, hosts: found.hosts } };
}

export function secretsRemark(options: WebOptions, account: string): string {
  const listed = Object.entries(secretsOf(options, account)).map(([name, { hosts }]) => `${name} (on ${hosts.join(", ")})`);
  return listed.length ? `The value {"secret": name} types a secret that you cannot see: ${listed.join("; ")}.` : "";
}

function secretsOf({ secrets = {} }: WebOptions, account: string): Record<string, Secret> {
  return Object.fromEntries(Object.entries(secrets).filter(([, { accounts }]) => accounts?.includes(account) ?? true));
}
