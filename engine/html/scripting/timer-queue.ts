export interface Timed {
  readonly dueAt: number;
  /** Breaks ties: the timer that was set first runs first. */
  readonly order: number;
  cancelled: boolean;
}

const isBefore = (a: Timed, b: Timed): boolean => a.dueAt < b.dueAt || (a.dueAt === b.dueAt && a.order < b.order);

/** A binary heap. A cancelled timer stays until it comes to the top, or until the cancelled are the greater part. */
export class TimerQueue<T extends Timed> {
  private heap: T[] = [];
  private sweepAt = 1024;

  add(timer: T): void {
    if (this.heap.length >= this.sweepAt) this.sweep();
    const { heap } = this;
    let index = heap.length;
    for (let parent = (index - 1) >> 1; index > 0 && isBefore(timer, heap[parent]); index = parent, parent = (index - 1) >> 1) {
      heap[index] = heap[parent];
    }
    heap[index] = timer;
  }

  get first(): T | undefined {
    while (this.heap[0]?.cancelled) this.removeFirst();
    return this.heap[0];
  }

  removeFirst(): void {
    const { heap } = this;
    const last = heap.pop();
    if (!last || heap.length === 0) return;
    let index = 0;
    for (let child = 1; child < heap.length; index = child, child = index * 2 + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[index] = heap[child];
    }
    heap[index] = last;
  }

  /** Whether a timer due by `time` passes the test. */
  someDueBy(time: number, test: (timer: T) => boolean, index = 0): boolean {
    const timer = this.heap[index];
    if (!timer || timer.dueAt > time) return false;
    return (!timer.cancelled && test(timer)) || this.someDueBy(time, test, index * 2 + 1) || this.someDueBy(time, test, index * 2 + 2);
  }

  private sweep(): void {
    // A sorted array is a heap.
    this.heap = this.heap.filter((timer) => !timer.cancelled).sort((a, b) => (isBefore(a, b) ? -1 : 1));
    this.sweepAt = Math.max(1024, this.heap.length * 2);
  }
}
