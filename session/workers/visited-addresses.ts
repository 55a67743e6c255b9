/** The addresses that a session has been shown. A worker's own history goes with it, and this is the way back from there. */
export class VisitedAddresses {
  readonly #urls: string[] = [];
  /** How many of them the present worker has never seen. */
  #unknown = 0;

  /** The address to open in place of going back, if the worker does not know it. */
  get lostPrevious(): string | undefined {
    return this.#urls.length <= this.#unknown + 1 ? this.#urls.at(-2) : undefined;
  }

  workerLost(): void {
    this.#unknown = this.#urls.length;
  }

  shown(url: string, byGoingBack: boolean): void {
    if (byGoingBack) this.#urls.splice(-2);
    if (this.#urls.at(-1) !== url) this.#urls.push(url);
    this.#unknown = Math.min(this.#unknown, this.#urls.length - 1);
  }
}
