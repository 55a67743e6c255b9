/** A place on a page or a slide, from its top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
