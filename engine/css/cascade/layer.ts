const MAX_NAME_PARTS = 32;

// https://drafts.csswg.org/css-cascade/#layering
export class Layer {
  /** Greater for a layer whose normal declarations win. Known once `assignRanks` has run on the root. */
  rank = 0;
  private readonly sublayers = new Map<string | symbol, Layer>();

  /** The layer of that dotted name below this one, declared now if need be. An empty name gives a new, anonymous layer. */
  declare(name: string): Layer {
    let layer: Layer = this;
    for (const part of name ? name.split(".", MAX_NAME_PARTS) : [Symbol()]) {
      if (!layer.sublayers.has(part)) layer.sublayers.set(part, new Layer());
      layer = layer.sublayers.get(part)!;
    }
    return layer;
  }

  /** Returns the next free rank. */
  assignRanks(first: number): number {
    this.rank = [...this.sublayers.values()].reduce((next, sublayer) => sublayer.assignRanks(next), first);
    return this.rank + 1;
  }
}
