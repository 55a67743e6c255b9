// A carousel and its slides, as pages name them.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "./page-node.ts";

const namesCarousel = hasClassLike(/carousel|slide(r|show)|swip/i);
const namesSlide = hasClassLike(/(^|[-_])slide$|carousel[-_]*(item|cell)$/i);
const namesSlides = hasClassLike(/(^|[-_])slides$/i);
const hasCarouselClass = hasClassLike(/^carousel$/);

export const isSlide = (node: PageNode): boolean =>
  namesSlide(node.classes)
    ? !hasCarouselClass(node.classes)
    : node.attr("aria-roledescription") === "slide" || (node.parent !== null && namesSlides(node.parent.classes));

export const isCarousel = (node: PageNode): boolean => namesCarousel(node.classes) || node.attr("aria-roledescription") === "carousel";
