// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker
import { unusable } from "../fetch/unusable.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { classicScriptFrom } from "../html/scripting/prepare-script.ts";
import type { NetResponseHead } from "../net/messages.ts";
import { policiesOf } from "../security/policy-container.ts";
import { admitRequest } from "../security/requests.ts";
import { isHttp } from "../url/href.ts";
import { invalidUrl } from "../url/parse.ts";
import type { WorkerGlobalScope } from "./worker-global-scope.ts";

export function workerUrl(creator: GlobalScope, input: string): string {
  const url = URL.parse(input, creator.baseUrl)?.href;
  if (!url) throw invalidUrl(input);
  return url;
}

/** Asked of the creator, since it is the creator that hears of a violation. */
export function admitWorker(creator: GlobalScope, url: string): void {
  try {
    admitRequest(creator.enforcer, creator.loader.request(url, { destination: "worker" }));
  } catch (error) {
    creator.loader.failed(error, { url, destination: "worker" });
    throw error;
  }
}

/** Gives a function that runs the script. */
export async function loadWorkerScript(creator: GlobalScope, inside: WorkerGlobalScope, url: string, type: string): Promise<() => void> {
  inside.ownUrl = url;
  inside.enforcer.adopt(creator.enforcer.container);
  admitWorker(creator, url);
  const { response, run } = await (type === "module" ? loadModule : loadClassic)(inside, url);
  // A worker from a blob: or data: address keeps its creator's policies.
  if (isHttp(response.url)) inside.enforcer.adopt(policiesOf(response, creator.enforcer.container));
  return run;
}

interface Loaded {
  response: NetResponseHead;
  run(): void;
}

async function loadClassic(inside: WorkerGlobalScope, url: string): Promise<Loaded> {
  const response = await inside.loader.load(url, { destination: "worker", mode: "same-origin", credentials: "same-origin" });
  const script = response && classicScriptFrom(response, "UTF-8");
  if (response && !script) inside.loader.failed(unusable(response), { url, destination: "worker" });
  if (!script) throw new TypeError("The worker's script failed to load.");
  inside.ownUrl = script.url;
  return { response, run: () => inside.agent.runScript(inside, script) };
}

async function loadModule(inside: WorkerGlobalScope, url: string): Promise<Loaded> {
  await inside.modules.fetchGraph(url, { destination: "worker" });
  return { response: inside.modules.responseOf(url), run: () => inside.agent.runModule(inside, url) };
}
