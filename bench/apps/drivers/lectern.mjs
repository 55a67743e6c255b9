// Runs an errand as an agent would: it knows only the latest answer, and acts by number.
import { setTimeout as sleep } from "node:timers/promises";
import { createWeb } from "../../../dist/index.js";
import { LOOPBACK_ONLY } from "../../engines/lectern-web.mjs";
import { controls, plain, withoutTyped } from "./notation.mjs";

/** Errands test what can be done, not how soon, so a busy machine is given time. */
const LIMITS = { callMs: 60_000, stallMs: 60_000 };

export function launch() {
  const web = createWeb({ ...LOOPBACK_ONLY, limits: LIMITS });
  let tabs = 0;
  // An account for each errand: one that fails leaves neither cookies nor open sessions to the next.
  return { newTab: () => tab(web, { account: `errand-${++tabs}` }), close: () => web.close() };
}

/** `web` need only have `call`. */
export function tab(web, caller) {
  let session;
  let markdown = "";
  let notes = [];

  async function ask(tool, args) {
    const answer = await web.call(tool, { ...(session && { session }), view: "full", ...args }, caller);
    if (!answer.ok) throw new Error(`${tool}: ${answer.error.code}: ${answer.error.message}`);
    session = answer.session ?? session;
    return answer;
  }

  async function call(tool, args) {
    const answer = await ask(tool, args);
    ({ markdown, notes } = answer);
    for (let page = 2; page <= answer.pages; page++) markdown += `\n${(await ask("web.read", { page })).markdown}`;
  }

  function find(label, accepts, nth = 0) {
    const wanted = plain(label).toLowerCase().replace(/:$/, "");
    const all = controls(markdown).filter(accepts);
    const exact = all.filter((c) => [c.label, c.shortLabel].some((name) => name?.toLowerCase() === wanted));
    const found = exact[nth] ?? all.filter((c) => c.label.toLowerCase().includes(wanted))[nth];
    if (!found) throw new Error(`no control named "${label}" in the answer`);
    return found;
  }

  const shows = (text) => plain(withoutTyped(markdown)).toLowerCase().includes(plain(text).toLowerCase());

  return {
    open: (url) => call("web.open", { url }),
    back: () => call("web.back", {}),
    fill(fields, enter) {
      const isField = (c) => c.kind !== "link" && c.kind !== "button";
      // "f2" rather than "2": an object keeps such keys in the order given, which decides where Enter is pressed.
      const values = Object.fromEntries(Object.entries(fields).map(([label, value]) => [`f${find(label, isField).number}`, value]));
      return call("web.fill", enter ? { values, submit: true } : { values });
    },
    click(label, nth) {
      const control = find(label, (c) => c.kind === "link" || c.kind === "button", nth);
      return control.kind === "link"
        ? call("web.follow", { link: control.number, dialog: true })
        : call("web.fill", { submit: control.number, dialog: true });
    },
    act(action, target, value) {
      const unseen = [target, action === "drag" && value].find((words) => words && !shows(words));
      if (unseen) throw new Error(`"${unseen}" is not in the answer`);
      return call("web.act", { action, target, value });
    },
    shows,
    // Without `within` the action's own answer must show the text: that tests when a page counts as settled.
    async see(text, within) {
      for (const deadline = Date.now() + within; !shows(text); await call("web.read", {})) {
        if (Date.now() >= deadline) throw new Error(`"${text}" is not in the answer`);
        await sleep(100);
      }
    },
    notSee(text) {
      if (shows(text)) throw new Error(`"${text}" is in the answer`);
    },
    dump: () => `${markdown.slice(0, 4000)}\nnotes: ${JSON.stringify(notes)}`,
    close: () => session && web.call("web.close", { session }, caller),
  };
}
