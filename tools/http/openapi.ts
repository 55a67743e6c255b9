// https://spec.openapis.org/oas/v3.1.0
import { VERSION } from "../options/version.ts";
import type { ToolDefinition } from "../schemas/tool-definition.ts";
import { dottedName } from "../web/tool.ts";

const text = { type: "string" };
const integer = { type: "integer" };
const boolean = { type: "boolean" };
const listOf = (items: object) => ({ type: "array", items });
const record = (properties: object, required = Object.keys(properties)) => ({ type: "object", properties, required });
const reference = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object) => ({ "application/json": { schema } });
const inPath = (name: string) => ({ name, in: "path", required: true, schema: text });

const USAGE = record({ calls: integer, requests: integer, bytes: integer, ms: integer });

const ANSWER = record(
  {
    ok: boolean,
    text: { ...text, description: "What a model is shown." },
    error: record({ code: text, message: text, quoted: text }, ["code", "message"]),
    session: text,
    url: text,
    title: text,
    status: integer,
    markdown: text,
    page: integer,
    pages: integer,
    window: integer,
    windows: integer,
    engine: { enum: ["builtin", "chromium"] },
    notes: listOf(text),
    results: listOf({ anyOf: [reference("Answer"), record({ title: text, url: text, extract: text })] }),
    data: { description: "What web.extract found." },
    answer: text,
    image: record({ mediaType: text, data: { ...text, contentEncoding: "base64" } }),
    path: text,
    bytes: integer,
  },
  ["ok", "text"],
);

const CALLER_HEADERS = Object.entries({
  "Lectern-Run": "The run that the call belongs to.",
  "Lectern-Agent": "The agent whose policy applies, unless the token names one.",
  "Lectern-Egress": "A configured egress route.",
  "Lectern-Profile": "The profile whose cookies and local storage are used.",
}).map(([name, description]) => ({ name, in: "header", description, schema: text }));

function operation(operationId: string, summary: string, content: object, more: object = {}) {
  const refusal = { description: "The request was refused before it became a call.", content: json(reference("Answer")) };
  return { operationId, summary, ...more, responses: { 200: { description: summary, content }, default: refusal } };
}

function toolPath({ name, description, inputSchema }: ToolDefinition) {
  const more = { description, parameters: CALLER_HEADERS, requestBody: { required: true, content: json(inputSchema) } };
  return [
    `/v1/tools/${dottedName(name)}`,
    { post: operation(name, `The answer of ${dottedName(name)}, ok or not`, json(reference("Answer")), more) },
  ];
}

export function openApiDocument(tools: ToolDefinition[]): object {
  const definition = record({ name: text, description: text, inputSchema: { type: "object" } });
  return {
    openapi: "3.1.0",
    info: { title: "Lectern", version: VERSION, description: "Web tools for agents. MCP is served at /mcp." },
    security: [{ token: [] }, {}],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, schemas: { Answer: ANSWER } },
    paths: {
      ...Object.fromEntries(tools.map(toolPath)),
      "/v1/tools": {
        get: operation("listTools", "The tools that the caller may use", json(record({ ok: boolean, tools: listOf(definition) }))),
      },
      "/v1/runs/{run}": {
        parameters: [inPath("run")],
        get: operation("describeRun", "The run so far", json(record({ ok: boolean, usage: USAGE, hasReadWeb: boolean }))),
        delete: operation("endRun", "End the run and close its sessions", json(record({ ok: boolean, usage: USAGE }))),
      },
      "/v1/runs/{run}/workflow": {
        parameters: [inPath("run")],
        get: operation("getWorkflow", "The run's steps as a workflow", { "application/yaml": { schema: text } }),
      },
      "/v1/runs/{run}/pictures": {
        parameters: [inPath("run")],
        get: operation("listPictures", "The names of the run's pictures", json(record({ ok: boolean, pictures: listOf(text) }))),
      },
      "/v1/runs/{run}/pictures/{name}": {
        parameters: [inPath("run"), inPath("name")],
        get: operation("getPicture", "One picture", { "image/png": {} }),
      },
      "/health": { get: operation("health", "The service is up", json(record({ ok: boolean, version: text })), { security: [] }) },
      "/metrics": { get: operation("metrics", "Prometheus metrics", { "text/plain": { schema: text } }) },
    },
  };
}
