// People strike out a sheet's cancelled rows, and colour the late ones. A table's values stay as they are, so lines after it tell which.
import { addToGroup, groupBy } from "../../../base/groups.ts";
import { shorten } from "../../text/words.ts";
import { type CellStyle, STRUCK } from "./cell-styles.ts";

const MAX_BLANKS = 10_000;
const MAX_LISTED = 100;
const MAX_NAME_LENGTH = 40;

interface Place {
  row: number;
  column: number;
}

export class CellLooks {
  private readonly places = new Map<string, Place[]>();
  private readonly white: Place[] = [];
  private readonly blanks: (Place & { ground: string })[] = [];
  /** Those of cells with words. */
  private readonly stripes = new Set<string>();

  add({ look, ground, isWhiteOnWhite }: CellStyle, place: Place, isBlank: boolean): void {
    if (isBlank) return void (ground && this.blanks.length < MAX_BLANKS && this.blanks.push({ ...place, ground }));
    if (look) addToGroup(this.places, look, place);
    if (isWhiteOnWhite) this.white.push(place);
    this.stripes.add(ground);
  }

  /** For a sheet on which nothing else can give a cell a ground. Gives how many it has emptied. */
  dropWhite(rows: ReadonlyMap<number, string[]>): number {
    return this.white.filter(({ row, column }) => rows.has(row) && delete rows.get(row)![column]).length;
  }

  /** As on a page, an empty cell under a heading may give its answer by a colour that no cell with words has. */
  nameBlanks(rows: ReadonlyMap<number, string[]>, header: number): void {
    for (const { row, column, ground } of this.blanks) {
      if (row > header && rows.has(row) && rows.get(header)?.[column] && !this.stripes.has(ground)) rows.get(row)![column] = `(${ground})`;
    }
  }

  /** `rows` are those that are shown, by their numbers. */
  describe(rows: ReadonlyMap<number, string[]>, header: number): string[] {
    const bodyRows = [...rows.keys()].filter((row) => row > header).length;
    return [...this.places].flatMap(([look, all]) => {
      const shown = all.filter(({ row, column }) => rows.get(row)?.[column] && (look === STRUCK || row > header));
      const columns = [...groupBy(shown, ({ column }) => column).values()];
      // A whole column in one colour sets nothing apart.
      const telling = look === STRUCK ? shown : columns.filter(({ length }) => length < bodyRows).flat();
      const byRow = [...groupBy(telling, ({ row }) => row)].sort(([a], [b]) => a - b);
      const entries = byRow.slice(0, MAX_LISTED).map(([row, places]) => entryFor(rows.get(row)!, places));
      const more = byRow.length > MAX_LISTED ? `; and more in ${byRow.length - MAX_LISTED} other rows` : "";
      return entries.length > 0 ? `${look}: ${entries.join("; ")}${more}` : [];
    });
  }
}

function entryFor(cells: string[], places: Place[]): string {
  const texts = cells.filter(Boolean);
  const row = `the row of ${shorten(texts[0], MAX_NAME_LENGTH)}`;
  return places.length === texts.length
    ? row
    : `${places.map(({ column }) => shorten(cells[column], MAX_NAME_LENGTH)).join(", ")} in ${row}`;
}
