import { expect, test } from "vitest";
import { clientHints } from "./client-hints.ts";

const hintsFor = (userAgent) => Object.fromEntries(clientHints(userAgent));

test("the hints are those that Chromium of that version sends, and no other browser has any", () => {
  expect(hintsFor("Mozilla/5.0 (X11; Linux x86_64) Chrome/156.0.0.0 Safari/537.36")).toEqual({
    "sec-ch-ua": '"Not:A-Brand";v="8", "Chromium";v="156"',
    "sec-ch-ua-mobile": "?0",
    "sec-ch-ua-platform": '"Linux"',
  });
  const phone = hintsFor("Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36");
  expect(phone).toMatchObject({ "sec-ch-ua-mobile": "?1", "sec-ch-ua-platform": '"Android"' });
  expect(hintsFor("Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0")).toEqual({});
});
