import { EventTarget } from "../dom/events/event-target.ts";
import { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Window } from "../html/window/window.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { PerformanceMark, PerformanceMeasure, PerformanceNavigationTiming, selectEntries } from "./performance-entries.ts";
import type { MarkOptions, PerformanceEntry } from "./performance-entries.ts";

interface MeasureOptions {
  start?: string | number;
  end?: string | number;
  duration?: number;
  detail?: unknown;
}

const MAX_ENTRIES = 10_000;
const LEGACY_STEPS = `navigationStart fetchStart domainLookupStart domainLookupEnd connectStart connectEnd requestStart responseStart
  responseEnd domLoading domInteractive domContentLoadedEventStart domContentLoadedEventEnd domComplete loadEventStart loadEventEnd`.split(
  /\s+/,
);

// https://w3c.github.io/navigation-timing/#the-performancenavigation-interface
export class PerformanceNavigation extends PlatformObject {
  type = 0;
  readonly redirectCount = 0;
}

// https://w3c.github.io/hr-time/#sec-performance
export class Performance extends EventTarget {
  readonly navigation = new PerformanceNavigation();
  readonly entryObservers = new Set<(entry: PerformanceEntry) => void>();
  private readonly scope: GlobalScope;
  private entries: PerformanceEntry[];

  constructor(scope: GlobalScope) {
    super();
    this.scope = scope;
    const entry = new PerformanceNavigationTiming("navigation", scope.ownUrl, 0, 0);
    const arrival = (scope as Window).arrival?.type;
    if (arrival === "reload") [entry.type, this.navigation.type] = ["reload", 1];
    if (arrival === "traverse") [entry.type, this.navigation.type] = ["back_forward", 2];
    this.entries = [entry];
  }

  get timeOrigin(): number {
    return this.scope.timeOrigin;
  }

  get timing(): Record<string, number> {
    return Object.fromEntries(LEGACY_STEPS.map((step) => [step, Math.floor(this.timeOrigin)]));
  }

  now(): number {
    return this.scope.now();
  }

  mark(name: string, options: MarkOptions): PerformanceEntry {
    return this.add(new PerformanceMark(name, options));
  }

  measure(name: string, startOrOptions: string | MeasureOptions, endMark?: string): PerformanceEntry {
    const {
      start,
      end = endMark,
      duration,
      detail,
    } = typeof startOrOptions === "string" ? ({ start: startOrOptions } as MeasureOptions) : startOrOptions;
    const endTime = this.timeOf(end) ?? (start !== undefined && duration !== undefined ? this.timeOf(start)! + duration : this.now());
    const startTime = this.timeOf(start) ?? (duration === undefined ? 0 : endTime - duration);
    return this.add(new PerformanceMeasure("measure", name, startTime, endTime - startTime, detail));
  }

  getEntries(): PerformanceEntry[] {
    return this.entries.toSorted((a, b) => a.startTime - b.startTime);
  }

  getEntriesByType(type: string): PerformanceEntry[] {
    return selectEntries(this, undefined, type);
  }

  getEntriesByName(name: string, type?: string): PerformanceEntry[] {
    return selectEntries(this, name, type);
  }

  clearMarks(name?: string): void {
    this.clear("mark", name);
  }

  clearMeasures(name?: string): void {
    this.clear("measure", name);
  }

  // No resource entries are kept.
  clearResourceTimings(): void {}
  setResourceTimingBufferSize(): void {}

  private add(entry: PerformanceEntry): PerformanceEntry {
    if (this.entries.push(entry) > MAX_ENTRIES) this.entries.splice(1, MAX_ENTRIES / 2);
    for (const observe of this.entryObservers) observe(entry);
    return entry;
  }

  private clear(type: string, name: string | undefined): void {
    this.entries = this.entries.filter((entry) => entry.entryType !== type || (name ?? entry.name) !== entry.name);
  }

  private timeOf(mark: string | number | undefined): number | undefined {
    if (typeof mark !== "string") return mark;
    const found = LEGACY_STEPS.includes(mark) ? 0 : this.entries.findLast(({ name }) => name === mark)?.startTime;
    if (found === undefined) throw new DOMException(`The mark '${mark}' does not exist.`, "SyntaxError");
    return found;
  }
}

export abstract class PerformancePartial extends GlobalScope {
  get performance(): Performance {
    return this.singleton(Performance);
  }
}
