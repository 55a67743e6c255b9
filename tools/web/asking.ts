import * as z from "zod/mini";
import { text } from "../options/validation.ts";
import { atMostOneOf, described, question, session } from "./arguments.ts";
import { defineTool } from "./tool.ts";

export const ask = defineTool({
  name: "web.ask",
  description:
    "Have a model read a url, a session's page or a file, and get only its short answer. For long or untrusted content, and images.",
  arguments: { question, url: z.optional(text), session, file: described(text, "A path in the run's folder") },
  readOnly: true,
  needs: "models",
  async run({ question, ...source }, call) {
    atMostOneOf(source);
    call.facts.question = question;
    const [{ materialFor }, { answerQuestion }] = await Promise.all([import("./ask-material.ts"), import("./ask-question.ts")]);
    const { content, notes } = await materialFor(call, source);
    return answerQuestion(call, question, content, notes);
  },
});
