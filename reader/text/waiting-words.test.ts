import { expect, test } from "vitest";
import { isWaitingText } from "./waiting-words.ts";

test.each([
  "Loading",
  "Saving...",
  "Wird geladen",
  "Daten werden geladen…",
  "Chargement",
  "Guardando…",
  "Загрузка",
  "データを読み込み中",
  "正在保存…",
])("%s asks to wait", (text) => expect(isWaitingText(text)).toBe(true));

test.each(["Saving", "More…", "Laden", "Загрузками", "Orlando", "正在热映"])("%s does not", (text) =>
  expect(isWaitingText(text)).toBe(false),
);
