// lectern import
import { LecternError } from "../../base/errors.ts";
import { importInto } from "../../session/profiles/import.ts";
import { DEFAULT_ACCOUNT } from "../service/service.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { print, remark } from "./terminal.ts";
import { withService } from "./with-service.ts";

export function run({ operand, options, caller: { account = DEFAULT_ACCOUNT, profile: name } }: Invocation): Promise<number> {
  if (!name) throw new LecternError("bad_argument", "Name the profile to import into, with --profile.");
  return withService(options, async (service) => {
    const profile = service.profile(account, name);
    const { cookies, expired, storageItems, skipped } = await importInto(profile, operand);
    print(
      `Cookies: ${cookies}${expired ? ` (and ${expired} expired, left out)` : ""}. Items of local storage: ${storageItems}. Kept in ${profile.path}.`,
    );
    for (const what of skipped) remark(`Left out ${what}.`);
    return EXIT_OK;
  });
}
