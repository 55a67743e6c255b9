// These run inside Chromium, in a world that the page's scripts cannot reach, each as its own source text. `this` is an element.

/** Brings the element, or its words, on the screen. Gives a point in its frame, and whether a press there would reach it. */
export function aim({ words, offset }, mayScroll) {
  if (offset) {
    const at = () =>
      (({ x, y, width, height }) => ({ x: x + width / 2 + offset.x, y: y + height / 2 + offset.y }))(this.getBoundingClientRect());
    if (mayScroll && !document.elementFromPoint(at().x, at().y))
      scrollBy({ left: at().x - innerWidth / 2, top: at().y - innerHeight / 2, behavior: "instant" });
    return { ...at(), isReached: this.contains(this.getRootNode().elementFromPoint(at().x, at().y)) };
  }
  const squeezed = (text) => text.toLowerCase().replace(/\s+/g, "");
  function rangeOfWords(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const places = [];
    let text = "";
    for (let node; (node = walker.nextNode()) && text.length < 1e6;) {
      for (let at = 0; at < node.data.length; at++) {
        const letters = squeezed(node.data[at]);
        text += letters;
        for (let count = letters.length; count > 0; count--) places.push([node, at]);
      }
    }
    const start = text.indexOf(squeezed(words));
    if (start < 0) return null;
    const [range, [last, end]] = [new Range(), places[start + squeezed(words).length - 1]];
    range.setStart(...places[start]);
    range.setEnd(last, end + 1);
    return range;
  }
  const range = words ? rangeOfWords(this) : null;
  if (range) globalThis.aimedWords = new Map([...(globalThis.aimedWords ?? [])].slice(-3)).set(words, range);
  function pointsIn(element) {
    const source = range ?? (getComputedStyle(element).display === "contents" ? (element.firstElementChild ?? element) : element);
    const box = [...source.getClientRects()].find(({ width, height }) => width > 1 && height > 1) ?? source.getBoundingClientRect();
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    return [0.5, 0.2, 0.8].flatMap((down) => [0.5, 0.1, 0.9].map((across) => ({ x: left + width * across, y: top + height * down })));
  }
  /** A control within it is another target. */
  function reaches(element, { x, y }) {
    let hit = element.getRootNode().elementFromPoint(x, y);
    for (; hit && hit !== element; hit = hit.assignedSlot ?? hit.parentElement ?? hit.parentNode?.host) {
      if (!range && hit.matches("a[href], button, select, [role=button]")) return false;
    }
    return hit === element;
  }
  // A list that takes no typing keeps its field as a speck, and a person presses the box round it.
  const isSpeck = this.role === "combobox" && this.getBoundingClientRect().width <= 1 && this.parentElement;
  // A press in the middle of a list box would choose whatever is there.
  const chosen = !range && this.localName === "select" && (this.multiple || this.size > 1) ? [...this.selectedOptions].slice(0, 1) : [];
  for (const element of isSpeck ? [this.parentElement] : [...chosen, this, ...(this.labels ?? [])]) {
    const isWhole = () => {
      const { top, bottom, left, right } = (range ?? element).getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && reaches(element, pointsIn(element)[0]);
    };
    if (mayScroll && (!isWhole() || window !== top)) {
      const scrolled = range?.startContainer.parentElement ?? element;
      scrolled.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      if (!reaches(element, pointsIn(element)[0])) scrolled.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    }
    const point = pointsIn(element).find((each) => reaches(element, each));
    if (point) return { ...point, isReached: true };
  }
  return { ...pointsIn(this)[0], isReached: false };
}

/** A drag goes from the middle of some words to the middle of others. If it has selected text, it is made to take in both. */
export function widenSelection(...aimed) {
  const selection = getSelection();
  if (selection.isCollapsed) return;
  const whole = selection.getRangeAt(0);
  for (const range of aimed.flatMap((words) => globalThis.aimedWords?.get(words) ?? [])) {
    if (range.isPointInRange(whole.startContainer, whole.startOffset)) whole.setStart(range.startContainer, range.startOffset);
    if (range.isPointInRange(whole.endContainer, whole.endOffset)) whole.setEnd(range.endContainer, range.endOffset);
  }
}

/** For a frame's element: where a point of its document lies in this one. */
export function outOfFrame({ x, y, isReached }) {
  const { left, top, width } = this.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(this);
  const scale = width / (this.offsetWidth || 1);
  const point = {
    x: left + (this.clientLeft + parseFloat(paddingLeft) + x) * scale,
    y: top + (this.clientTop + parseFloat(paddingTop) + y) * scale,
  };
  return { ...point, isReached: isReached && this.getRootNode().elementFromPoint(point.x, point.y) === this };
}

/** For an element under a banner, or behind a drawn stand-in. The real pointer would press what was not asked for. */
export function pointByEvents(how, held) {
  const { x, y, width, height } = this.getBoundingClientRect();
  const keys = {
    ctrlKey: held.includes("Control"),
    shiftKey: held.includes("Shift"),
    altKey: held.includes("Alt"),
    metaKey: held.includes("Meta"),
  };
  const fire = (type, fields) => {
    const Kind = /^(pointer|click|contextmenu)/.test(type) ? PointerEvent : MouseEvent;
    const place = { clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse", pointerId: 1, isPrimary: true, view: window };
    return this.dispatchEvent(
      new Kind(type, { bubbles: !type.endsWith("enter"), cancelable: true, composed: true, ...place, ...keys, ...fields }),
    );
  };
  for (const type of ["pointerover", "pointerenter", "mouseover", "mouseenter", "pointermove", "mousemove"]) fire(type);
  const button = how === "right_click" ? 2 : 0;
  for (let detail = 1; detail <= { hover: 0, click: 1, right_click: 1, double_click: 2 }[how]; detail++) {
    const down = { button, buttons: button || 1, detail };
    if (fire("pointerdown", down) && fire("mousedown", down)) this.focus({ preventScroll: true });
    for (const type of ["pointerup", "mouseup", button ? "contextmenu" : "click"]) fire(type, { button, detail });
  }
  if (how === "double_click") fire("dblclick", { detail: 2 });
}

/** Call before a press. If the button comes up elsewhere because the element has moved meanwhile, it gets the click all the same. */
export function clickIfMoved() {
  if (!matchMedia("(scripting: enabled)").matches) return;
  const { x, y } = this.getBoundingClientRect();
  const options = { capture: true, signal: AbortSignal.timeout(2000) };
  const init = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1 };
  let isHit = false;
  // A page may stop the event on its way. The window hears it first, but sees into no closed tree.
  for (const root of [window, this.getRootNode()])
    root.addEventListener("click", (event) => (isHit ||= event.composedPath().includes(this)), options);
  const check = () => {
    const now = this.getBoundingClientRect();
    if (!isHit && now.width > 0 && (now.x !== x || now.y !== y)) this.dispatchEvent(new PointerEvent("click", init));
  };
  addEventListener("pointerup", () => setTimeout(check), { ...options, once: true });
}

export function focusAt(point) {
  const hadFocus = this.matches(":focus");
  this.focus();
  // A widget may take its keys at a part of it, such as a slider's handle.
  for (const part of point ? [] : this.querySelectorAll("[tabindex], input, textarea, select, button, a[href]")) {
    if (!this.matches(":focus-within")) part.focus();
  }
  if (!point && this.matches(":focus-within:not(:focus)")) return;
  // Keys go after a field's text.
  if (!hadFocus && this.matches("input, textarea")) getSelection().modify("move", "forward", "documentboundary");
  for (let at = this; at; at = at.assignedSlot ?? at.parentElement ?? at.parentNode?.host) {
    at.focus();
    if (at.matches(":focus")) break;
  }
  if (!this.isContentEditable) return;
  const caret = point && document.caretRangeFromPoint(point.x, point.y);
  const selection = getSelection();
  if (caret) selection.collapse(caret.startContainer, caret.startOffset);
  else selection.collapse(this, this.childNodes.length);
  if (caret) selection.modify("move", "forward", "word");
}

export function blurWithin() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  focused?.blur();
}

export function turnWheel({ x: deltaX, y: deltaY }) {
  const isPage = this === document.documentElement;
  const { x, y, width, height } = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : this.getBoundingClientRect();
  const [clientX, clientY] = [x + Math.min(width, innerWidth - x) / 2, y + Math.min(height, innerHeight - y) / 2];
  const hit = isPage ? document.body : this.getRootNode().elementFromPoint(clientX, clientY);
  const wheel = new WheelEvent("wheel", {
    deltaX,
    deltaY,
    clientX,
    clientY,
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
  });
  if (!(this.contains(hit) ? hit : this).dispatchEvent(wheel)) return true;
  const box = isPage ? document.scrollingElement : this;
  if (!isPage && getComputedStyle(box)[deltaX ? "overflowX" : "overflowY"] === "hidden") return false;
  const before = [box.scrollLeft, box.scrollTop].join();
  box.scrollBy({ left: deltaX, top: deltaY, behavior: "instant" });
  return [box.scrollLeft, box.scrollTop].join() !== before;
}

export function scrollWindow(top) {
  scrollTo({ top, behavior: "instant" });
}

/**
 * Sets a field that a person sets with a picker. Gives null for any other. If it does not take the text, gives a key that leaves it half
 * typed: that holds its form back, where an empty one would be sent.
 */
export function pickValue(text, suitsNumberField) {
  // Chromium would drop the keys that no number has, and make 15 of "1,5".
  const isNoNumber = this.type === "number" && !suitsNumberField;
  if (this.localName !== "input" || !(isNoNumber || /^(date.*|time|month|week|color|range)$/.test(this.type))) return null;
  this.focus();
  this.value = text;
  for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  return this.value !== "" || text === "" ? "" : isNoNumber ? "e" : "1";
}

/** Call before the click into a field. One that merely keeps the focus does not take the text. */
export function noteFocus() {
  const focused = this.getRootNode().activeElement;
  globalThis.focusedBefore = focused && new WeakRef(focused);
}

/** After a click on the field, which the page may have answered by moving the focus to the one that really takes the text. */
export function readyForTyping(wasClicked) {
  const isField = (element) =>
    element?.isContentEditable || element?.matches("textarea, input:not([type=checkbox], [type=radio], [type=submit])");
  const focused = this.getRootNode().activeElement;
  if (!wasClicked || !isField(focused) || focused === globalThis.focusedBefore?.deref()) this.focus();
  const field = this.getRootNode().activeElement;
  if (!field) return null;
  // A section of a date would take Control+A for the whole date's.
  const isWhole = field.localName === "input" || field.role === "spinbutton";
  if (field.localName === "input") field.select();
  else if (isWhole) getSelection().selectAllChildren(field);
  const isLiteral = field.getAttribute("spellcheck") === "false" && /^(off|false)$/.test(field.getAttribute("autocorrect"));
  return {
    isLine: isWhole,
    isEmpty: !(field.value ?? field.textContent),
    isShort: (field.maxLength > 0 && field.maxLength < 7) || field.max === "9",
    takesCode: isLiteral && !isWhole && field.role !== "combobox",
    isBare: field.isContentEditable && [...field.children].every((child) => getComputedStyle(child).display.startsWith("inline")),
  };
}

/** Chromium would make a block of each line. A bare region may itself be one block of an editor, which drops those when it saves. */
export function insertLines(text) {
  text.split("\n").forEach((line, at) => {
    if (at > 0) document.execCommand("insertLineBreak");
    if (line) document.execCommand("insertText", false, line);
  });
}

/** A code that is split over several boxes goes on in the next, and replaces what fills it. */
export async function followFocus(pauseMs) {
  // Where no script may run, no timer fires.
  if (!matchMedia("(scripting: enabled)").matches) return;
  await new Promise((resolve) => setTimeout(resolve, pauseMs));
  const field = this.getRootNode().activeElement;
  if (field !== this && field?.value?.length >= field?.maxLength && field.maxLength > 0) field.select();
}

/** Real keys go wherever the focus is, and a frame of another site could take it half way. These stay in the field's own document. */
export async function typeInDocument(text) {
  for (const key of text) {
    const field = this.getRootNode().activeElement;
    if (!field || field.matches("iframe, frame, object, embed")) return;
    const fire = (type) => field.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true, composed: true }));
    if (fire("keydown") && fire("keypress")) document.execCommand("insertText", false, key);
    fire("keyup");
    if (text.length <= 64 && matchMedia("(scripting: enabled)").matches) await new Promise((resolve) => setTimeout(resolve));
  }
}

export function choose(...options) {
  this.focus();
  if ([...this.options].every((option) => option.selected === options.includes(option))) return;
  if (this.multiple) for (const option of this.options) option.selected = options.includes(option);
  else options[0].selected = true;
  for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}

export function attach(uploads) {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of uploads) {
    transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  }
  this.files = transfer.files;
  for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
}

/** Says whether the page let the text in, or changed on hearing of it. */
export async function paste(text, answerMs) {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  if (!field || field.matches("iframe, frame") || !document.hasFocus()) return false;
  const before = field.value;
  let hasChanged = false;
  const watch = new MutationObserver(() => (hasChanged = true));
  watch.observe(field.getRootNode(), { subtree: true, childList: true, characterData: true });
  const isLeftToUs = field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  if (isLeftToUs && text) insertAsPasted();
  if (!isLeftToUs) await new Promise((resolve) => setTimeout(resolve, answerMs));
  watch.disconnect();
  return isLeftToUs || hasChanged || field.value !== before;

  /** The command would pass for typing, and a terminal that has heard of the paste would take the text twice. */
  function insertAsPasted() {
    const stop = (event) => event.stopImmediatePropagation();
    addEventListener("input", stop, true);
    const isInserted = document.execCommand("insertText", false, text);
    removeEventListener("input", stop, true);
    if (isInserted)
      field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", data: text, bubbles: true, composed: true }));
  }
}
