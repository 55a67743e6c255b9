import type { Answer } from "./answers.ts";
import type { Caller, WebOptions } from "./options.ts";
import { Service } from "./service.ts";

export interface Web {
  call(tool: string, args?: unknown, caller?: Caller): Promise<Answer>;
  endRun(run: string): Promise<void>;
  close(): Promise<void>;
}

export function createWeb(options: WebOptions = {}): Web {
  const service = new Service(options);
  return {
    call: (tool, args, caller) => service.call(String(tool), args, caller),
    endRun: (run) => service.endRun(run),
    close: () => service.close(),
  };
}
