import * as z from "zod/mini";
import { defineTool } from "../tool.ts";
import { text } from "../validation.ts";
import { atMostOneOf, described, question, session } from "./arguments.ts";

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
    const [{ materialFor }, { answerQuestion }] = await Promise.all([import("../models/material.ts"), import("../models/question.ts")]);
    const { content, notes } = await materialFor(call, source);
    return answerQuestion(call, question, content, notes);
  },
});
