// How far either engine goes in telling a page that what it loads lazily has come into view.

export const LAZY_LOADING = {
  /** A feed's marker is empty, or says "Loading". */
  mostMarkerText: 100,
  /** A page that has grown by so many pixels has pushed its marker off the screen. */
  leastGrowth: 100,
  /** After so many rounds that revealed something, and until the next action, only the truth is told. That ends an endless feed. */
  mostRounds: 6,
  /** A dashboard may have hundreds of live charts, and count on a few being in view. So empty targets come in growing batches, while those cost little. */
  firstBatch: 16,
  batchGrowth: 4,
  mostBatchMs: 1000,
};
