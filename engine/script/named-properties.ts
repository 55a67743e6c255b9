// Shows elements and frames as properties of the window and the document. These are real accessors: a Proxy in the
// global's prototype chain would turn every ReferenceError into undefined.
import type { Document } from "../dom/document.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { documentNamedValue, windowNamedValue } from "../html/window/named-access.ts";
import { visibleFrames } from "../html/window/remote-window.ts";
import { Window } from "../html/window/window.ts";
import type { Realm } from "./realm.ts";

interface Watched {
  realm: Realm;
  document: Document | null;
  /** The names that may have come or gone since a script last ran. */
  changed: Set<string>;
  frameKeys: string[];
  framesChanged: boolean;
}

export class NamedProperties {
  isStale = false;
  private readonly watched = new Map<GlobalScope, Watched>();

  watch(realm: Realm): void {
    const window = realm.scope;
    if (!(window instanceof Window) || !window.isActive) return;
    const watched: Watched = { realm, document: null, changed: new Set(), frameKeys: [], framesChanged: true };
    this.watched.set(window, watched);
    window.onFramesChanged = () => (this.isStale = watched.framesChanged = true);
    this.isStale = true;
  }

  forget(scope: GlobalScope): void {
    this.watched.delete(scope);
  }

  update(): void {
    this.isStale = false;
    for (const [window, watched] of this.watched as Map<Window, Watched>) {
      if (watched.document !== window.document) this.watchDocument(window.document, watched);
      if (watched.framesChanged) listFrames(window, watched);
      if (watched.changed.size) defineChanged(window, watched);
    }
  }

  private watchDocument(document: Document, watched: Watched): void {
    const { names } = (watched.document = document);
    for (const key of [...names.ids.keys(), ...names.nameAttributes.keys()]) watched.changed.add(key);
    names.onKeyChanged = (key) => {
      watched.changed.add(key);
      this.isStale = true;
    };
  }
}

function listFrames(window: Window, watched: Watched): void {
  const keys = visibleFrames(window)
    .flatMap(({ name }, index) => [String(index), name])
    .filter(Boolean);
  for (const key of [...watched.frameKeys, ...keys]) watched.changed.add(key);
  watched.frameKeys = keys;
  watched.framesChanged = false;
}

function defineChanged(window: Window, { realm, changed, frameKeys }: Watched): void {
  const { sandbox } = realm;
  const { names } = window.document;
  const keys = [...changed];
  changed.clear();
  // One letter a key: on the Window and the document, on the window alone, or Gone.
  const states = keys
    .map((key) => (names.shownByDocument(key).length ? "d" : names.ids.has(key) || frameKeys.includes(key) ? "w" : "g"))
    .join("");
  const lookUp = (onDocument: unknown, key: unknown): unknown => (onDocument ? documentNamedValue : windowNamedValue)(window, String(key));
  sandbox.enter(realm, () => realm.helper("defineNamed", ...[keys, states, lookUp].map((value) => sandbox.toGuest(value))));
}
