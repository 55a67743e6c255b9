// Acts on a page and reads it through the DOM alone, for jsdom and happy-dom, which have no driver of their own.
import { readUntil } from "../expectation.mjs";

const UNREAD = new Set(["script", "style", "template", "noscript"]);

function textOf(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (UNREAD.has(node.localName)) return "";
  let text = "";
  for (let child = node.firstChild; child; child = child.nextSibling) text += textOf(child);
  return text;
}

function find(window, selector, matches, label) {
  const element = [...window.document.querySelectorAll(selector)].find(matches);
  if (!element) throw new Error(`Nothing is labelled "${label}".`);
  return element;
}

function click(window, selector, label) {
  find(window, selector, (element) => (element.textContent.trim() || element.value) === label, label).click();
}

function setField(window, label, value) {
  const field = find(window, "label", (element) => element.textContent.includes(label), label).control;
  if (typeof value === "boolean") return field.checked === value || field.click();
  const text = field.localName === "select" ? [...field.options].find((option) => option.text === value).value : value;
  // React ignores a value that is set through the element's own property.
  Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new window.Event(type, { bubbles: true }));
}

export function domActions(currentWindow) {
  return {
    follow: (label) => click(currentWindow(), "a[href]", label),
    press: (label) => click(currentWindow(), "button, input[type=submit]", label),
    fill: (values) => Object.entries(values).forEach(([label, value]) => setField(currentWindow(), label, value)),
    read: (phrases) => readUntil(() => textOf(currentWindow().document), phrases),
  };
}
