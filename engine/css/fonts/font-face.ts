// https://drafts.csswg.org/css-font-loading/. No text is drawn, so no font is fetched, and each is ready when asked for.
import { Document } from "../../dom/document.ts";
import { EventTarget } from "../../dom/events/event-target.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

export class FontFace extends PlatformObject {
  family: string;
  style: string;
  weight: string;
  status: "unloaded" | "loaded" = "unloaded";
  readonly loaded = new PagePromise<FontFace>();

  constructor(family: string, source: unknown, { style = "normal", weight = "normal" }: { style?: string; weight?: string } = {}) {
    super();
    [this.family, this.style, this.weight] = [family, style, weight];
    // A font that is given as bytes loads without being asked.
    if (typeof source !== "string") this.load();
  }

  load(): PagePromise<FontFace> {
    this.status = "loaded";
    this.loaded.resolve(this);
    return this.loaded;
  }
}

export class FontFaceSet extends EventTarget {
  readonly backing = new Set<FontFace>();
  readonly status = "loaded";
  readonly ready: PagePromise<FontFaceSet> = PagePromise.resolved<FontFaceSet>(this);

  add(font: FontFace): FontFaceSet {
    this.backing.add(font);
    return this;
  }

  delete(font: FontFace): boolean {
    return this.backing.delete(font);
  }

  clear(): void {
    this.backing.clear();
  }

  check(): boolean {
    return true;
  }

  /** Font loaders ask again and again until they are given a face. */
  load(font: string): PagePromise<FontFace[]> {
    const face = [...this.backing].find(({ family }) => font.includes(family)) ?? new FontFace(font, "");
    face.load();
    return PagePromise.resolved([face]);
  }
}

const fontsOf = perDocument(() => new FontFaceSet());

export class FontSourcePartial extends Document {
  get fonts(): FontFaceSet {
    return fontsOf(this);
  }
}
