// https://w3c.github.io/performance-timeline/#the-performanceentry-interface
import { currentScope } from "../webidl/current.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

export class PerformanceEntry extends PlatformObject {
  readonly entryType: string;
  readonly name: string;
  readonly startTime: number;
  readonly duration: number;
  readonly detail: unknown;

  constructor(entryType: string, name: string, startTime: number, duration: number, detail: unknown = null) {
    super();
    this.entryType = entryType;
    this.name = name;
    this.startTime = startTime;
    this.duration = duration;
    this.detail = detail;
  }
}

export interface MarkOptions {
  startTime?: number;
  detail?: unknown;
}

export class PerformanceMark extends PerformanceEntry {
  constructor(name: string, options: MarkOptions) {
    super("mark", name, options.startTime ?? currentScope().now(), 0, options.detail);
  }
}

export class PerformanceMeasure extends PerformanceEntry {}

/** The steps of a load are not timed: each is at its start. */
export class PerformanceResourceTiming extends PerformanceEntry {
  readonly serverTiming = Object.freeze([]);
  readonly transferSize = 0;
  readonly fetchStart = 0;
  readonly requestStart = 0;
  readonly responseStart = 0;
  readonly responseEnd = 0;
}

export class PerformanceNavigationTiming extends PerformanceResourceTiming {
  type = "navigate";
  readonly redirectCount = 0;
  readonly domInteractive = 0;
  readonly domContentLoadedEventStart = 0;
  readonly domContentLoadedEventEnd = 0;
  readonly domComplete = 0;
  readonly loadEventStart = 0;
  readonly loadEventEnd = 0;
}

/** What `Performance` and an observer's list share. */
export interface EntryQueries {
  getEntries(): PerformanceEntry[];
}

export function selectEntries(source: EntryQueries, name: string | undefined, type: string | undefined): PerformanceEntry[] {
  return source.getEntries().filter((entry) => (name ?? entry.name) === entry.name && (type ?? entry.entryType) === entry.entryType);
}
