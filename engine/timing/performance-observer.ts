import type { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { selectEntries, type PerformanceEntry } from "./performance-entries.ts";
import { Performance } from "./performance.ts";

// https://w3c.github.io/performance-timeline/#the-performanceobserver-interface
export class PerformanceObserver extends PlatformObject {
  static readonly supportedEntryTypes = Object.freeze(["mark", "measure", "navigation"]);

  private readonly callback: GuestValue;
  private readonly types = new Set<string>();
  private readonly entries: PerformanceEntry[] = [];

  constructor(callback: GuestValue) {
    super();
    this.callback = callback;
  }

  get hasPendingActivity(): boolean {
    return this.types.size > 0;
  }

  observe({ type = "", entryTypes = [type], buffered }: { type?: string; entryTypes?: string[]; buffered?: boolean }): void {
    const performance = this.callback.scope.singleton(Performance);
    for (const each of entryTypes) this.types.add(each);
    performance.entryObservers.add(this.receive);
    if (buffered) performance.getEntriesByType(type).forEach(this.receive);
  }

  disconnect(): void {
    this.callback.scope.singleton(Performance).entryObservers.delete(this.receive);
    this.types.clear();
    this.takeRecords();
  }

  takeRecords(): PerformanceEntry[] {
    return this.entries.splice(0);
  }

  private readonly receive = (entry: PerformanceEntry): void => {
    if (!this.types.has(entry.entryType) || this.entries.push(entry) > 1) return;
    this.callback.scope.queueTask(
      () => this.entries.length && this.callback.invoke(this, new PerformanceObserverEntryList(this.takeRecords()), this),
    );
  };
}

export class PerformanceObserverEntryList extends PlatformObject {
  private readonly entries: PerformanceEntry[];

  constructor(entries: PerformanceEntry[]) {
    super();
    this.entries = entries;
  }

  getEntries(): PerformanceEntry[] {
    return this.entries;
  }

  getEntriesByType(type: string): PerformanceEntry[] {
    return selectEntries(this, undefined, type);
  }

  getEntriesByName(name: string, type?: string): PerformanceEntry[] {
    return selectEntries(this, name, type);
  }
}
