// lectern serve
import { LecternError } from "../../base/errors.ts";
import { Cluster } from "../cluster/cluster.ts";
import { HttpServer } from "../http/server.ts";
import { Service } from "../service/service.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { stopRequested } from "./signals.ts";
import { print } from "./terminal.ts";

export async function run({ flags, options, serve }: Invocation): Promise<number> {
  const settings = {
    ...serve,
    host: (flags.host as string | undefined) ?? serve.host,
    port: portFrom(flags.port as string | undefined) ?? serve.port,
  };
  const service = new Service(options);
  let cluster: Cluster | undefined;
  try {
    cluster = serve.cluster && (await Cluster.join(service, serve.cluster));
    const server = new HttpServer(service, settings, cluster);
    const stopping = stopRequested();
    print(`Lectern is listening at ${await server.listen()}`);
    await stopping;
    await cluster?.drain();
    await server.close();
    return EXIT_OK;
  } finally {
    await service.close();
    await cluster?.leave();
  }
}

function portFrom(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new LecternError("bad_argument", "--port takes a number from 0 to 65535.");
}
