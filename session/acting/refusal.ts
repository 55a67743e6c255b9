import { LecternError } from "../../base/errors.ts";

/** For an action that cannot be done as it was asked for. `quoted` is for words that the page or the agent chose. */
export const refusal = (message: string, quoted?: string): LecternError => new LecternError("bad_argument", message, quoted);
