import { EventTarget } from "../../dom/events/event-target.ts";

export const TEXT_TRACK_KINDS = ["subtitles", "captions", "descriptions", "chapters", "metadata"] as const;

export type TextTrackKind = (typeof TEXT_TRACK_KINDS)[number];

/**
 * A track whose cues are never loaded.
 * https://html.spec.whatwg.org/multipage/media.html#texttrack
 */
export class TextTrack extends EventTarget {
  readonly kind: TextTrackKind;
  readonly label: string;
  readonly language: string;
  readonly id: string;
  readonly cues = null;
  readonly activeCues = null;
  mode: "disabled" | "hidden" | "showing";

  constructor({ kind, label, language, id }: Pick<TextTrack, "kind" | "label" | "language" | "id">, mode: TextTrack["mode"]) {
    super();
    this.kind = kind;
    this.label = label;
    this.language = language;
    this.id = id;
    this.mode = mode;
  }
}

// https://html.spec.whatwg.org/multipage/media.html#texttracklist
export class TextTrackList extends EventTarget {
  readonly tracks: TextTrack[] = [];

  get length(): number {
    return this.tracks.length;
  }

  item(index: number): TextTrack | null {
    return this.tracks[index] ?? null;
  }

  getTrackById(id: string): TextTrack | null {
    return this.tracks.find((track) => track.id === id) ?? null;
  }
}
