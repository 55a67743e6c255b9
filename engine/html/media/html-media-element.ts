import { fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { findChild } from "../../dom/tree.ts";
import { currentWindow } from "../../webidl/current.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { keywordOf } from "../keywords.ts";
import { TextTrack, TextTrackList, type TextTrackKind } from "./text-track.ts";
import { TimeRanges } from "./time-ranges.ts";

const NETWORK_EMPTY = 0;
const NETWORK_IDLE = 1;
const LOADING_EVENTS = ["durationchange", "loadedmetadata", "loadeddata", "canplay", "canplaythrough"];

/**
 * Departure: no media is fetched, so this stays as a player does that has been told to preload nothing.
 * https://html.spec.whatwg.org/multipage/media.html#htmlmediaelement
 */
export abstract class HTMLMediaElement extends HTMLElement {
  readonly error = null;
  readonly readyState = 0;
  readonly duration = NaN;
  readonly seeking = false;
  readonly ended = false;
  readonly buffered = new TimeRanges();
  readonly played = this.buffered;
  readonly seekable = this.buffered;
  readonly textTracks = new TextTrackList();
  srcObject: unknown = null;
  currentTime = 0;
  defaultPlaybackRate = 1;
  playbackRate = 1;
  preservesPitch = true;
  volume = 1;
  paused = true;
  private mutedByScript: boolean | undefined;

  get muted(): boolean {
    return this.mutedByScript ?? this.hasAttr("muted");
  }

  set muted(muted: boolean) {
    this.mutedByScript = muted;
  }

  get currentSrc(): string {
    const source = this.attr("src") ?? findChild(this, (node) => isHtml(node, "source"))?.attr("src");
    return (source && this.nodeDocument.parseUrl(source)?.href) || "";
  }

  get networkState(): number {
    return this.currentSrc ? NETWORK_IDLE : NETWORK_EMPTY;
  }

  get preload(): string {
    return keywordOf(this, "preload", ["", "none", "metadata", "auto"], "metadata") || "auto";
  }

  set preload(value: string) {
    this.setAttr("preload", value);
  }

  override get isNaturallyFocusable(): boolean {
    return this.hasAttr("controls");
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass === "paused" || pseudoClass === "playing"
      ? this.paused === (pseudoClass === "paused")
      : super.matchesState(pseudoClass);
  }

  /** A page measures an upload in this way, and would wait for ever. */
  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    const window = this.nodeDocument.defaultView;
    if (name !== "src" || !window?.hasBeenUsed || !/^(blob|data):/.test(value ?? "")) return;
    window.queueTask(() => LOADING_EVENTS.some((type) => this.hasListener(type)) && window.report({ kind: "media-awaited" }));
  }

  /** A player that hears "no" replaces the page's content with an error. */
  canPlayType(type: string): string {
    return /^(audio|video)\/(mp4|mpeg|ogg|wav|webm)\b/i.test(type) ? "maybe" : "";
  }

  load(): void {
    this.currentTime = 0;
    this.pause();
  }

  play(): PagePromise {
    this.setPaused(false);
    return PagePromise.resolved(undefined);
  }

  pause(): void {
    this.setPaused(true);
  }

  addTextTrack(kind: TextTrackKind, label: string, language: string): TextTrack {
    const track = new TextTrack({ kind, label, language, id: "" }, "hidden");
    this.textTracks.tracks.push(track);
    return track;
  }

  private setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.stateChanged();
    this.relevantScope?.queueTask(() => fireEvent(this, paused ? "pause" : "play"));
  }
}

// https://html.spec.whatwg.org/multipage/media.html#the-video-element
export class HTMLVideoElement extends HTMLMediaElement {
  static override readonly tags = ["video"];

  readonly videoWidth = 0;
  readonly videoHeight = 0;
}

// https://html.spec.whatwg.org/multipage/media.html#the-audio-element
export class HTMLAudioElement extends HTMLMediaElement {
  static override readonly tags = ["audio"];

  static constructAudio(src?: string): HTMLAudioElement {
    const audio = currentWindow().document.createHtmlElement("audio");
    audio.setAttr("preload", "auto");
    audio.setAttr("src", src ?? null);
    return audio;
  }
}
