import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const asking = (call) => `<button onclick="out.textContent = 'Got ' + ${call}">Tidy</button><p id=out></p>`;

test.each([
  ["confirm('Permanently delete all 4,000 records?')", undefined, "false"],
  ["confirm('This cannot be undone. Go on?')", undefined, "false"],
  ["confirm('Your card will be charged.')", "Taxes", "false"],
  ["confirm('Delete it?')", true, "true"],
  ["confirm('Show the tour?')", undefined, "true"],
  ["confirm('Show the tour?')", false, "false"],
  ["confirm('Show the tour?')", "no", "false"],
  ["prompt('Name', 'New')", undefined, "New"],
  ["prompt('Name', 'New')", "Taxes", "Taxes"],
  ["prompt('Name', 'New')", false, "null"],
])("%s with dialog %j gives %s", async (call, dialog, expected) => {
  const page = await openPage(asking(call));
  expect(await page.call("web.fill", { submit: "Tidy", dialog })).toShow(`Got ${expected}`);
});

test("a yes lasts for one call, and the note of a no says how to give one", async () => {
  const page = await openPage(asking("confirm('Delete it?')"));
  await page.call("web.fill", { submit: "Tidy", dialog: true });
  const answer = await page.press("Tidy");
  expect(answer).toShow("Got false");
  expect(answer.notes.join()).toMatch(/dialog: true.*Delete it\?/);
});

test.each([
  ["confirm('Delete it?')", true, "false"],
  ["prompt('Type DELETE to go on')", "DELETE", "null"],
])("an answer to %s does not stand in for a person's approval", async (call, dialog, declined) => {
  const page = await openPage(asking(call), { approve: async () => true });
  expect(await page.call("web.fill", { submit: "Tidy", dialog })).toShow(`Got ${declined}`);
  expect(await page.call("web.fill", { submit: "Tidy", dialog })).toShow(`Got ${dialog}`);
});

test("a bare question is judged by the control that raised it", async () => {
  const button = (label) => `<button onclick="this.append(confirm('Are you sure?') ? ' yes' : ' no')">${label}</button>`;
  const page = await openPage(button("Delete") + button("Refresh"));
  await page.press("Delete");
  expect(await page.press("Refresh")).toShow("Delete no", "Refresh yes");
});
