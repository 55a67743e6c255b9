// Runs an errand in a real browser, by role and name, to show that it can be done.
import { launchChromium } from "../../engines/launch-chromium.mjs";

const PATIENCE_MS = 15_000;
const QUIET_MS = 100;
const SETTLE_MS = 3_000;
// A hand's pace between two keys or two moves of a drag, and how long it rests on what it points at.
const BEAT_MS = 60;
const REST_MS = 800;
const DRAG_MOVES = 10;
const CLICKABLE = ["link", "button", "tab", "menuitem", "option", "treeitem"];
const FILLABLE = ["textbox", "searchbox", "combobox", "spinbutton", "checkbox", "radio", "switch", "listbox", "slider"];

export async function launch() {
  const browser = await launchChromium();
  return { newTab: async () => tab(await browser.newPage()), close: () => browser.close() };
}

function tab(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  page.setDefaultNavigationTimeout(4 * PATIENCE_MS);
  page.on("dialog", (dialog) => dialog.accept().catch(() => {}));

  const pending = new Set();
  let lastActive = 0;
  page.on("request", (request) => request.resourceType() !== "eventsource" && pending.add(request));
  for (const event of ["requestfinished", "requestfailed"])
    page.on(event, (request) => pending.delete(request) && (lastActive = Date.now()));

  // Waits for a quiet network, so that the next step meets the page this action led to and not the one before it.
  const settled =
    (action) =>
    async (...args) => {
      await action(...args);
      lastActive = Date.now();
      for (const deadline = Date.now() + SETTLE_MS; Date.now() < deadline; await page.waitForTimeout(10)) {
        if (!pending.size && Date.now() - lastActive >= QUIET_MS) return;
      }
      pending.clear();
    };

  async function until(what, attempt, extraMs = 0) {
    for (const deadline = Date.now() + PATIENCE_MS + extraMs; Date.now() < deadline; await page.waitForTimeout(50)) {
      for (const frame of page.frames()) {
        const result = await attempt(frame).catch(() => undefined);
        if (result) return result;
      }
    }
    throw new Error(what);
  }

  const byRoles = (frame, roles, name, exact) => roles.map((role) => frame.getByRole(role, { name, exact })).reduce((a, b) => a.or(b));
  const customList = (frame, name, exact) => frame.getByRole("combobox", { name, exact }).and(frame.locator(":not(select, input)"));

  const locate = (label, nth, candidates, otherwise) =>
    until(`no control named "${label}"`, async (frame) => {
      for (const candidate of candidates(frame)) {
        const visible = candidate.filter({ visible: true });
        if ((await visible.count()) > nth) return visible.nth(nth);
      }
      return otherwise?.(frame);
    });

  // An editor that draws its own text takes the keys in a box of no size.
  async function drawnEditor(frame, name) {
    const box = frame.getByRole("textbox", { name, exact: true });
    if ((await box.count()) === 1 && (await box.evaluate((element) => Boolean(element.editContext)))) return box;
  }

  const shows = async (frame, text) => (await frame.getByText(text).filter({ visible: true }).count()) > 0;
  const showsNowhere = async (text) => !(await Promise.all(page.frames().map((frame) => shows(frame, text)))).includes(true);

  // As web.act finds a target: the one control with that label, or else the one place that has those words, alone or among others.
  const only = (words) =>
    until(`"${words}" is not in exactly one place`, async (frame) => {
      for (const candidate of [
        byRoles(frame, [...CLICKABLE, ...FILLABLE], words, true),
        frame.getByText(words, { exact: true }),
        frame.getByText(words),
      ]) {
        const visible = candidate.filter({ visible: true });
        if ((await visible.count()) === 1) return visible;
      }
    });

  async function centre(element) {
    const { x, y, width, height } = await element.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  const acts = {
    click: (target) => target.click(),
    double_click: (target) => target.dblclick(),
    right_click: (target) => target.click({ button: "right" }),
    hover: (target) => target.hover().then(() => page.waitForTimeout(REST_MS)),
    async press(target, keys) {
      await target?.evaluate((element) =>
        element.closest("a[href], button, input, select, textarea, [contenteditable], [tabindex]")?.focus(),
      );
      for (const key of keys.split(" ")) await page.keyboard.press(key).then(() => page.waitForTimeout(BEAT_MS));
    },
    async scroll(target, way) {
      const { x, y, height, whole } = await (target ?? page.locator(":root")).evaluate(scrollBox);
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, { down: 0.9 * height, up: -0.9 * height, end: whole, top: -whole }[way]);
    },
    async drag(target, words) {
      await target.hover();
      const [from, to] = [await centre(target), await centre(await only(words))];
      await page.mouse.down();
      for (let move = 1; move <= DRAG_MOVES; move++) {
        await page.mouse.move(from.x + ((to.x - from.x) * move) / DRAG_MOVES, from.y + ((to.y - from.y) * move) / DRAG_MOVES);
        await page.waitForTimeout(BEAT_MS);
      }
      await page.mouse.up();
    },
  };

  const actions = {
    act: async (action, words, value) => acts[action](words && (await only(words)), value),
    open: (url) => page.goto(url),
    back: () => page.goBack(),
    async fill(fields, enter) {
      let field;
      for (const [label, value] of Object.entries(fields)) {
        field = await locate(
          label,
          0,
          (f) => [byRoles(f, FILLABLE, label, true), byRoles(f, FILLABLE, label, false), f.getByLabel(label), f.getByPlaceholder(label)],
          (f) => drawnEditor(f, label),
        );
        const { tag, type, drawn } = await field.evaluate((element) => ({
          tag: element.localName,
          type: element.type,
          drawn: Boolean(element.editContext),
        }));
        if (typeof value === "boolean") await field.setChecked(value, { force: true });
        else if (tag === "select") await field.selectOption({ label: value });
        else if (/^(date|time|month|week|range|color)/.test(type ?? "")) await field.fill(value);
        else if (drawn) await field.press("Control+a").then(() => page.keyboard.type(value));
        else await field.fill("").then(() => field.pressSequentially(value, { timeout: 4 * PATIENCE_MS }));
      }
      if (enter) await field.press("Enter");
    },
    async click(label, nth) {
      const control = await locate(label, nth, (f) => [
        byRoles(f, CLICKABLE, label, true),
        byRoles(f, CLICKABLE, label, false),
        customList(f, label, true),
        f.getByText(label, { exact: true }),
        customList(f, label, false),
      ]);
      await control.click();
    },
  };

  return {
    ...Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, settled(action)])),
    shows: async (text) => !(await showsNowhere(text)),
    see: (text, within) => until(`"${text}" never showed`, (frame) => shows(frame, text), within),
    notSee: (text) => until(`"${text}" stayed`, () => showsNowhere(text)),
    dump: async () => (await page.locator("body").ariaSnapshot().catch(String)).slice(0, 4000),
    close: () => page.context().close(),
  };
}

/** Runs in the page. The box that scrolls `element`; for the root, the page if it scrolls, or else its largest box that does. */
function scrollBox(element) {
  const root = document.scrollingElement;
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 && (box === root || /auto|scroll/.test(getComputedStyle(box).overflowY));
  const area = (box) => box.clientWidth * box.clientHeight;
  const boxes = [root, ...document.body.querySelectorAll("*")].filter(scrolls);
  const box =
    (element === root ? boxes.sort((a, b) => area(b) - area(a))[0] : boxes.findLast((around) => around.contains(element))) ?? root;
  const { x, y } = box === root ? { x: 0, y: 0 } : box.getBoundingClientRect();
  return { x: x + box.clientWidth / 2, y: y + box.clientHeight / 2, height: box.clientHeight, whole: box.scrollHeight };
}
