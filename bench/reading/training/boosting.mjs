// Gradient-boosted trees for the logistic loss, grown on histograms. The same rows give the same forest.
const BINS = 32;

/** A linear congruential generator, for numbers from 0 to 1. */
function seeded(state) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Each column's thresholds, and each value as the count of those that it reaches. */
function binned(rows) {
  const step = Math.ceil(rows.length / 10_000);
  const sample = rows.filter((_, at) => at % step === 0);
  const edges = Array.from(rows[0], (_, column) => {
    const values = Float64Array.from(sample, (row) => row[column]).sort();
    const above = (value) => values.find((each) => each > value) ?? value;
    const quantiles = new Set(Array.from({ length: BINS - 1 }, (_, at) => values[Math.floor((at * values.length) / (BINS - 1))]));
    return [...new Set([...quantiles].map((value) => Number(((value + above(value)) / 2).toPrecision(3))))];
  });
  const bins = new Uint8Array(rows.length * edges.length);
  rows.forEach((row, at) => {
    for (let column = 0; column < edges.length; column++) {
      const own = edges[column];
      let bin = 0;
      for (let jump = BINS / 2; jump >= 1; jump /= 2) if (bin + jump <= own.length && row[column] >= own[bin + jump - 1]) bin += jump;
      bins[at * edges.length + column] = bin;
    }
  });
  return { edges, bins };
}

/** `targets` are from 0 to 1. `damping` and `leastWeight` are in the units of `weights`. */
export function boost(rows, targets, weights, { trees, depth, rate, damping, leastWeight, columnShare, rowCount }) {
  const { edges, bins } = binned(rows);
  const [width, forks, random] = [edges.length, 2 ** depth - 1, seeded(1)];
  const forest = { depth, columns: [], thresholds: [], leaves: [] };
  const [sums, slopes, curves] = [0, 1, 2].map(() => new Float64Array(rows.length));

  /** Rows that matter little are seldom drawn, and then count for more. */
  function drawRows() {
    let total = 0;
    for (let at = 0; at < rows.length; at++) {
      const guess = 1 / (1 + Math.exp(-sums[at]));
      slopes[at] = (guess - targets[at]) * weights[at];
      curves[at] = guess * (1 - guess) * weights[at];
      total += Math.abs(slopes[at]) + curves[at];
    }
    const drawn = [];
    for (let at = 0; at < rows.length; at++) {
      const chance = Math.min(1, ((Math.abs(slopes[at]) + curves[at]) * rowCount) / total);
      if (random() >= chance) continue;
      slopes[at] /= chance;
      curves[at] /= chance;
      drawn.push(at);
    }
    return drawn;
  }

  function histogramOf(members, columns) {
    const histogram = new Float64Array(columns.length * BINS * 2);
    for (const at of members) {
      const [start, slope, curve] = [at * width, slopes[at], curves[at]];
      for (let place = 0; place < columns.length; place++) {
        const cell = (place * BINS + bins[start + columns[place]]) * 2;
        histogram[cell] += slope;
        histogram[cell + 1] += curve;
      }
    }
    return histogram;
  }

  function bestSplit(histogram, columns, slope, curve) {
    let best = { worth: slope ** 2 / (curve + damping), column: 0, bin: BINS };
    columns.forEach((column, place) => {
      let [leftSlope, leftCurve] = [0, 0];
      for (let bin = 0; bin < edges[column].length; bin++) {
        leftSlope += histogram[(place * BINS + bin) * 2];
        leftCurve += histogram[(place * BINS + bin) * 2 + 1];
        const worth = leftSlope ** 2 / (leftCurve + damping) + (slope - leftSlope) ** 2 / (curve - leftCurve + damping);
        if (worth > best.worth && Math.min(leftCurve, curve - leftCurve) >= leastWeight) best = { worth, column, bin };
      }
    });
    return best;
  }

  function grow(tree, at, members, columns, histogram) {
    let [slope, curve] = [0, 0];
    for (const member of members) [slope, curve] = [slope + slopes[member], curve + curves[member]];
    if (at >= forks) return void (tree.leaves[at - forks] = Number(((-rate * slope) / (curve + damping)).toFixed(3)));
    const { column, bin } = (tree.splits[at] = bestSplit(histogram, columns, slope, curve));
    const sides = [[], []];
    for (const member of members) sides[Number(bins[member * width + column] > bin)].push(member);
    const smaller = Number(sides[1].length < sides[0].length);
    const own = 2 * at + 1 < forks ? histogramOf(sides[smaller], columns) : null;
    for (let cell = 0; own && cell < own.length; cell++) histogram[cell] -= own[cell];
    sides.forEach((side, which) => grow(tree, 2 * at + 1 + which, side, columns, which === smaller ? own : histogram));
  }

  for (let count = 0; count < trees; count++) {
    const [tree, members] = [{ splits: [], leaves: [] }, drawRows()];
    const columns = Int32Array.from([...edges.keys()].filter(() => random() < columnShare));
    grow(tree, 0, members, columns, histogramOf(members, columns));
    const [splitColumns, splitBins] = ["column", "bin"].map((key) => Int32Array.from(tree.splits, (split) => split[key]));
    for (let row = 0; row < rows.length; row++) {
      let at = 0;
      while (at < forks) at = 2 * at + (bins[row * width + splitColumns[at]] > splitBins[at] ? 2 : 1);
      sums[row] += tree.leaves[at - forks];
    }
    forest.columns.push(...splitColumns);
    forest.thresholds.push(...tree.splits.map(({ column, bin }) => edges[column][bin] ?? 1e9));
    forest.leaves.push(...tree.leaves);
  }
  return forest;
}
