// https://html.spec.whatwg.org/multipage/image-maps.html
import { attachControl } from "../controls/recognition.ts";
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { filterDescendants } from "../page/tree.ts";
import { Branch } from "../tree/branch.ts";

/** For one walk. */
export class ImageMaps {
  private readonly unused = new Map<PageDocument, Map<string, PageNode>>();

  /** Puts a map's areas after the first picture that uses it. */
  addAreas(image: PageNode, parent: Branch): void {
    const name = image.attr("usemap")?.split("#")[1];
    if (!name) return;
    const maps = this.mapsIn(image.document);
    const map = maps.get(name);
    maps.delete(name);
    for (const area of map ? filterDescendants(map, (each) => each.name === "area") : []) {
      const branch = new Branch(area, "area", "", "spaced", parent);
      parent.append(branch);
      attachControl(branch);
    }
  }

  private mapsIn(document: PageDocument): Map<string, PageNode> {
    if (!this.unused.has(document)) {
      const maps = document.elementsNamed("map").reverse();
      this.unused.set(document, new Map(maps.map((map) => [map.attr("name") ?? map.attr("id") ?? "", map])));
    }
    return this.unused.get(document)!;
  }
}
