import { HTMLElement } from "../elements/html-element.ts";
import { keywordOf } from "../keywords.ts";
import { TEXT_TRACK_KINDS, TextTrack, type TextTrackKind } from "./text-track.ts";

// https://html.spec.whatwg.org/multipage/media.html#the-track-element
export class HTMLTrackElement extends HTMLElement {
  static override readonly tags = ["track"];

  readonly readyState = 0;
  private textTrack: TextTrack | undefined;

  get kind(): TextTrackKind {
    return keywordOf(this, "kind", TEXT_TRACK_KINDS, "subtitles", "metadata");
  }

  set kind(value: string) {
    this.setAttr("kind", value);
  }

  get track(): TextTrack {
    const [label, language, id] = ["label", "srclang", "id"].map((name) => this.attr(name) ?? "");
    return (this.textTrack ??= new TextTrack({ kind: this.kind, label, language, id }, "disabled"));
  }
}
