import type { WebOptions } from "../options/options.ts";
import { type FaceParts, Service } from "../service/service.ts";
import { Prompt } from "./prompt.ts";

/** Runs a command that a person may be watching. Approvals are asked at the terminal. */
export async function withService(
  options: WebOptions,
  work: (service: Service, face: FaceParts, prompt: Prompt) => Promise<number>,
): Promise<number> {
  const service = new Service(options);
  const prompt = new Prompt();
  try {
    return await work(service, prompt.face(options), prompt);
  } finally {
    prompt.close();
    await service.close();
  }
}
