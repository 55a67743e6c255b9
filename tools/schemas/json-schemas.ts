// A tool's arguments as JSON Schema, in the forms that MCP and the model APIs take.
import * as z from "zod/mini";
import type { ToolDefinition } from "./tool-definition.ts";

interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  description?: string;
  additionalProperties?: Schema | boolean;
}

export function inputSchemaOf(schema: z.ZodMiniType): ToolDefinition["inputSchema"] {
  return brief(z.toJSONSchema(schema) as Schema) as ToolDefinition["inputSchema"];
}

/** Every token is paid for on every turn. Bounds are left to the call's own check, which explains itself. */
function brief({ type, anyOf, enum: values, items, properties, required, description, additionalProperties }: Schema): Schema {
  return withoutUndefined({
    type,
    enum: values,
    anyOf: anyOf?.map(brief),
    items: items && brief(items),
    properties: properties && mapValues(properties, brief),
    required,
    additionalProperties: !properties && typeof additionalProperties === "object" ? true : undefined,
    description,
  });
}

/** A strict schema has no open object. With `nullForAbsent`, as OpenAI wants, it has no optional property either. */
export function strictSchema(root: ToolDefinition["inputSchema"], nullForAbsent: boolean): ToolDefinition["inputSchema"] {
  function strict(schema: Schema): Schema {
    const { anyOf, items, properties, required = [], ...rest } = schema;
    if (items) return { ...schema, items: strict(items) };
    const closed = anyOf?.filter((form) => !form.additionalProperties);
    // A description of an open form would lead a model astray.
    if (closed) return unionOf(closed.map(strict), closed.length < anyOf!.length ? {} : rest);
    if (!properties) return schema;
    const property = (inner: Schema, name: string) => (nullForAbsent && !required.includes(name) ? nullable(strict(inner)) : strict(inner));
    const names = nullForAbsent ? Object.keys(properties) : required;
    return { ...rest, properties: mapValues(properties, property), required: names, additionalProperties: false };
  }
  return strict(root) as ToolDefinition["inputSchema"];
}

/** A list of types says the same as a union of bare ones, in fewer tokens. */
const isBare = (form: Schema): boolean => Object.keys(form).length === 1 && form.type !== undefined;
const typesOf = (forms: Schema[]): string[] => [...new Set(forms.flatMap(({ type }) => type ?? []))];

function nullable({ description, ...schema }: Schema): Schema {
  const forms = [...(schema.anyOf ?? [schema]).filter(({ type }) => type !== "null"), { type: "null" }];
  if (schema.enum) return withoutUndefined({ type: [schema.type as string, "null"], enum: [...schema.enum, null], description });
  return withoutUndefined({ ...unionOf(forms, {}), description });
}

function unionOf(forms: Schema[], rest: Schema): Schema {
  if (forms.length === 1) return { ...forms[0], ...rest };
  return forms.every(isBare) ? { type: typesOf(forms), ...rest } : { anyOf: forms, ...rest };
}

function mapValues(schemas: Record<string, Schema>, change: (schema: Schema, name: string) => Schema): Record<string, Schema> {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema, name)]));
}

function withoutUndefined(schema: Schema): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}
