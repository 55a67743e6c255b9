// The `site.json` of a user's own fixture, as docs/benchmark.md describes it.
import { z } from "zod";
import { UsageError } from "../usage-error.mjs";

const text = z.string().min(1);

const step = z
  .strictObject({
    open: z
      .string()
      .regex(/^\/(?![/\\])\S*$/, "Expected a path in the site, such as /index.html")
      .optional(),
    follow: text.optional(),
    fill: z.record(text, z.union([z.string(), z.boolean()])).optional(),
    press: text.optional(),
    expect: z.array(text).min(1),
  })
  .refine(({ open, follow, press }) => [open, follow, press].filter(Boolean).length === 1, "Expected one of open, follow and press")
  .refine(({ fill, press }) => !fill || press, "Expected press beside fill");

const manifest = z.strictObject({
  version: z.literal(1),
  readable: z.boolean().default(false),
  steps: z.array(step).refine((steps) => steps[0]?.open, "Expected a first step that has open"),
});

export function parseManifest(bytes, file) {
  try {
    const { readable, steps } = manifest.parse(JSON.parse(new TextDecoder().decode(bytes)));
    return { readable, steps };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
    throw new UsageError(`${file} is not valid. See docs/benchmark.md for its format.\n${cause}`);
  }
}
