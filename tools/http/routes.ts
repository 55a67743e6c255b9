// What the HTTP face serves.
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { basename } from "node:path";
import { unescape } from "node:querystring";
import { LecternError } from "../../base/errors.ts";
import { workflowOf } from "../flow/save-flow.ts";
import { keptPictures } from "../web/kept-pictures.ts";
import type { Service } from "../service/service.ts";
import { toolNamed } from "../web/catalogue.ts";
import { clientOf, departureOf, type Exchange, HttpError, send, sendJson } from "./exchange.ts";
import type { McpRoute } from "./mcp-route.ts";
import { Metrics } from "./metrics.ts";
import { openApiDocument } from "./openapi.ts";

type Handler = (exchange: Exchange, ...parameters: string[]) => void | Promise<void>;

export type Route = [methods: string[], path: RegExp, handle: Handler];

export function routesOf(service: Service, mcp: McpRoute): Route[] {
  const metrics = new Metrics(service);
  const picturesOf = ({ caller }: Exchange, run: string) => keptPictures(service.options, caller.account, run);

  async function callTool({ response, body, caller }: Exchange, name: string) {
    if (!toolNamed(name)) throw new HttpError(404, "There is no such tool. GET /v1/tools lists them.");
    sendJson(response, await service.call(name, body, caller, { ...clientOf(caller), signal: departureOf(response) }));
  }

  async function describeRun({ response, caller: { account } }: Exchange, run: string) {
    await service.catchUp(run, account);
    sendJson(response, { ok: true, usage: service.usage(run, account), hasReadWeb: service.hasReadWeb(run, account) });
  }

  async function endRun({ response, caller }: Exchange, run: string) {
    await service.catchUp(run, caller.account);
    sendJson(response, { ok: true, usage: await service.endRun(run, caller.account) });
  }

  function sendWorkflow({ response, caller }: Exchange, run: string) {
    try {
      send(response, 200, "application/yaml", workflowOf(service, run, caller.account));
    } catch (error) {
      throw error instanceof LecternError ? new HttpError(400, error.message, error.code) : error;
    }
  }

  async function listPictures(exchange: Exchange, run: string) {
    sendJson(exchange.response, { ok: true, pictures: (await picturesOf(exchange, run)).map((path) => basename(path)) });
  }

  async function sendPicture(exchange: Exchange, run: string, name: string) {
    const found = (await picturesOf(exchange, run)).find((path) => basename(path) === name);
    if (!found) throw new HttpError(404, "The run has no such picture. GET /v1/runs/<id>/pictures lists them.");
    send(exchange.response, 200, "image/png", await readFile(found));
  }

  return [
    [["POST"], /^\/v1\/tools\/([^/]+)$/, callTool],
    [
      ["GET"],
      /^\/v1\/tools$/,
      ({ response, caller }) => sendJson(response, { ok: true, tools: service.definitions(caller, undefined, clientOf(caller)) }),
    ],
    [["GET"], /^\/v1\/runs\/([^/]+)$/, describeRun],
    [["DELETE"], /^\/v1\/runs\/([^/]+)$/, endRun],
    [["GET"], /^\/v1\/runs\/([^/]+)\/workflow$/, sendWorkflow],
    [["GET"], /^\/v1\/runs\/([^/]+)\/pictures$/, listPictures],
    [["GET"], /^\/v1\/runs\/([^/]+)\/pictures\/([^/]+)$/, sendPicture],
    [["GET", "POST", "DELETE"], /^\/mcp$/, (exchange) => mcp.handle(exchange)],
    [["GET"], /^\/openapi\.json$/, ({ response, caller }) => sendJson(response, openApiDocument(service.definitions(caller)))],
    [["GET"], /^\/metrics$/, ({ response }) => send(response, 200, "text/plain; version=0.0.4; charset=utf-8", metrics.text())],
  ];
}

export function findRoute(
  routes: Route[],
  method: string,
  path: string,
  response: ServerResponse,
): { handle: Handler; parameters: string[] } {
  const atPath = routes.filter(([, pattern]) => pattern.test(path));
  if (!atPath.length) throw new HttpError(404, "There is no such route. GET /openapi.json describes them.");
  const route = atPath.find(([methods]) => methods.includes(method));
  if (route)
    return {
      handle: route[2],
      parameters: route[1]
        .exec(path)!
        .slice(1)
        .map((text) => unescape(text)),
    };
  const allowed = atPath.flatMap(([methods]) => methods).join(", ");
  response.setHeader("allow", allowed);
  throw new HttpError(405, `This route takes ${allowed}.`);
}
