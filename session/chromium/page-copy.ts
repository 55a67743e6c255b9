// A window at one moment, as plain data. Most of it is Chromium's own form:
// https://chromedevtools.github.io/devtools-protocol/tot/DOMSnapshot/
import type { WholeResponse } from "../../engine/net/messages.ts";
import type { NodeId } from "../../reader/page/page-node.ts";

/** What is copied of each box, with the values of an element that has none. A test holds it to what the reader asks for. */
export const COPIED_STYLES: Record<string, string> = {
  "-webkit-text-fill-color": "rgb(0, 0, 0)",
  "-webkit-text-security": "none",
  "-webkit-text-stroke-color": "rgb(0, 0, 0)",
  "-webkit-text-stroke-width": "0px",
  "animation-delay": "0s",
  "animation-duration": "0s",
  "animation-iteration-count": "1",
  "animation-name": "none",
  "animation-timing-function": "ease",
  "backdrop-filter": "none",
  "backface-visibility": "visible",
  "background-clip": "border-box",
  "background-color": "rgba(0, 0, 0, 0)",
  "background-image": "none",
  "background-size": "auto",
  "border-bottom-color": "rgb(0, 0, 0)",
  "border-bottom-width": "0px",
  "border-image-source": "none",
  "border-left-color": "rgb(0, 0, 0)",
  "border-left-width": "0px",
  "border-top-color": "rgb(0, 0, 0)",
  "border-top-width": "0px",
  "box-shadow": "none",
  clip: "auto",
  "clip-path": "none",
  "color-scheme": "normal",
  contain: "none",
  content: "normal",
  "content-visibility": "visible",
  cursor: "auto",
  direction: "ltr",
  display: "none",
  fill: "rgb(0, 0, 0)",
  "fill-opacity": "1",
  filter: "none",
  "flex-direction": "row",
  float: "none",
  "font-family": "",
  "font-size": "16px",
  "font-size-adjust": "none",
  "font-weight": "400",
  "grid-auto-flow": "row",
  "grid-row-start": "auto",
  "grid-template-columns": "none",
  "grid-template-rows": "none",
  isolation: "auto",
  left: "auto",
  "letter-spacing": "normal",
  "line-height": "normal",
  "list-style-image": "none",
  "margin-left": "0px",
  "margin-right": "0px",
  "margin-top": "0px",
  "mask-image": "none",
  "mix-blend-mode": "normal",
  opacity: "1",
  order: "0",
  "overflow-x": "visible",
  "overflow-y": "visible",
  overlay: "none",
  "padding-left": "0px",
  "padding-right": "0px",
  "pointer-events": "auto",
  position: "static",
  rotate: "none",
  scale: "none",
  stroke: "none",
  "text-align": "start",
  "text-decoration-line": "none",
  "text-indent": "0px",
  "text-shadow": "none",
  top: "auto",
  transform: "none",
  "transform-style": "flat",
  "transition-duration": "0s",
  "transition-property": "all",
  translate: "none",
  "unicode-bidi": "normal",
  "user-select": "auto",
  "vertical-align": "baseline",
  visibility: "visible",
  "white-space": "normal",
  "will-change": "auto",
  "writing-mode": "horizontal-tb",
  "z-index": "auto",
  zoom: "1",
};

/** The reader asks for these to guess at a box's size and place, which are known here. */
export const SETTLED_STYLES: Record<string, string> = {
  bottom: "auto",
  "flex-basis": "auto",
  "flex-grow": "0",
  "max-height": "none",
  "max-width": "none",
  "min-height": "auto",
  "min-width": "auto",
  "padding-bottom": "0px",
  "padding-top": "0px",
  right: "auto",
};

/** Numbers that stand for texts are indexes into `strings`, or -1. */
interface Sparse {
  index: number[];
  value?: number[];
}

export interface DocumentCopy {
  documentURL: number;
  baseURL: number;
  title: number;
  frameId: number;
  scrollOffsetX?: number;
  scrollOffsetY?: number;
  contentWidth?: number;
  contentHeight?: number;
  nodes: Partial<
    Record<"parentIndex" | "nodeType" | "nodeName" | "nodeValue" | "backendNodeId", number[]> &
      Record<"textValue" | "inputValue" | "inputChecked" | "optionSelected" | "pseudoType" | "shadowRootType", Sparse> & {
        attributes: number[][];
      }
  >;
  layout: {
    nodeIndex: number[];
    styles: number[][];
    bounds: number[][];
    text: number[];
    paintOrders?: number[];
    offsetRects?: number[][];
    scrollRects?: number[][];
  };
  textBoxes: { layoutIndex: number[]; bounds: number[][] };
}

/** What a copy lacks, and its document can tell. Elements are named by Chromium's ids. */
export interface DocumentFacts {
  origin: string;
  width: number;
  height: number;
  focused: number | null;
  indeterminate: number[];
  /** The `details` elements whose content a sheet shows while they are closed, or hides while they are open. */
  overruled: number[];
  /** Its `designMode` is on. */
  isDesigned: boolean;
  /** Those under way, with spaces between the properties that each changes. */
  animations: [element: number, properties: string][];
  /** The ARIA attributes that custom elements have by default, as names and values in turn. */
  semantics: [element: number, ...attributes: string[]][];
}

export interface FrameFacts extends DocumentFacts {
  serial: number;
  /** The element that holds the frame. */
  owner: NodeId | null;
  takingClicks: number[];
  /** Those that listen for something to be dragged over them. */
  takingDrops: number[];
  /** The addresses of the sheets that its session could not load. */
  lostSheets: string[];
  fileChooser: { backendId: number; attributes: string[] } | null;
}

export interface PageCopy {
  documentId: string;
  windows: string[];
  response?: WholeResponse;
  /** The documents of frames whose character set is in doubt. */
  doubtful: WholeResponse[];
  runsScripts: boolean;
  hasScriptFailed: boolean;
  /** The top one first. */
  frames: { facts: FrameFacts; document: DocumentCopy; strings: string[] }[];
}
