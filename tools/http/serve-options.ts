import * as z from "zod/mini";

const MIN_TOKEN_CHARS = 16;

export const serveSchema = z.strictObject({
  host: z.optional(z.string()),
  port: z.optional(z.int().check(z.minimum(0), z.maximum(65535))),
  tokens: z.optional(
    z.array(
      z.strictObject({
        token: z
          .string()
          .check(z.regex(new RegExp(`^[!-~]{${MIN_TOKEN_CHARS},}$`), `must have ${MIN_TOKEN_CHARS} characters or more, and no space`)),
        account: z.string().check(z.minLength(1)),
        agent: z.optional(z.string().check(z.minLength(1))),
      }),
    ),
  ),
  hostNames: z.optional(z.array(z.string())),
  origins: z.optional(
    z.array(z.string().check(z.refine((text) => URL.parse(text)?.origin === text, "expected an origin such as https://app.example.com"))),
  ),
  cluster: z.optional(
    z.strictObject({
      store: z
        .string()
        .check(z.refine((text) => /^rediss?:$/.test(URL.parse(text)?.protocol ?? ""), "expected a redis:// or rediss:// address")),
      address: z
        .string()
        .check(z.refine((text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ""), "expected an address such as http://10.0.0.5:7717")),
      drainMs: z.optional(z.int().check(z.minimum(0))),
    }),
  ),
  requestBytes: z.optional(z.int().check(z.positive())),
});

export type ServeOptions = z.output<typeof serveSchema>;
