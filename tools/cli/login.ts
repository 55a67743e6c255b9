// lectern login
import { LecternError } from "../../base/errors.ts";
import { orThrow } from "../answers/answers.ts";
import { DEFAULT_ACCOUNT, Service } from "../service/service.ts";
import { askedAddress } from "../web/pages.ts";
import { defineTool } from "../web/tool.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { Prompt } from "./prompt.ts";
import { print, remark } from "./terminal.ts";

export async function run({ operand, options, caller }: Invocation): Promise<number> {
  const { account = DEFAULT_ACCOUNT, profile: name } = caller;
  if (!name) throw new LecternError("bad_argument", "Name the profile to keep the sign-in in, with --profile.");
  // The person who would be asked is the one who clicks, for as long as they need.
  const limits = { ...options.limits, navigations: 10_000 };
  const service = new Service({ ...options, limits, approvals: undefined, budget: undefined }, { showsChromium: true });
  const [prompt, done] = [new Prompt(), new AbortController()];
  const login = defineTool({
    name: "login",
    description: "",
    arguments: {},
    readOnly: false,
    async run(_, call) {
      await call.browser.withTemporarySession(call, (session) => session.handOver(call, askedAddress(call, operand), done.signal));
      return { ok: true, text: "" };
    },
  });
  remark("Sign in, in the window that opens. Then close it, or press Enter here.");
  void prompt.line("").then((line) => line !== undefined && done.abort());
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => done.abort());
  try {
    orThrow(await service.call(login, {}, caller));
    const profile = service.profile(account, name);
    const { cookies, storage } = await profile.read();
    print(`Cookies: ${cookies.length}. Items of local storage: ${storage.length}. Kept in ${profile.path}.`);
    return EXIT_OK;
  } finally {
    prompt.close();
    await service.close();
  }
}
