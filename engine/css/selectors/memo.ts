// Some tests look at a whole subtree or at every sibling. Remembering their answers keeps a pass over the page linear.
import type { Element } from "../../dom/element.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { ElementTest } from "./pseudo-classes.ts";

const memosOf = perDocument(() => ({ version: 0, byKey: new Map<unknown, Map<Element, unknown>>() }));

/** A map of the key's own, which is emptied whenever the element's document changes. */
export function memoFor<Value>({ nodeDocument: document }: Element, key: unknown): Map<Element, Value> {
  const memos = memosOf(document);
  if (memos.version !== document.contentVersion) memos.byKey.clear();
  memos.version = document.contentVersion;
  if (!memos.byKey.has(key)) memos.byKey.set(key, new Map());
  return memos.byKey.get(key) as Map<Element, Value>;
}

export function remembering(test: ElementTest): ElementTest {
  return (element) => {
    const memo = memoFor<boolean>(element, test);
    if (!memo.has(element)) memo.set(element, test(element));
    return memo.get(element)!;
  };
}

/** The `~` combinator: whether any earlier sibling passes the test. */
export function followsMatch(test: ElementTest): ElementTest {
  return (element) => {
    const memo = memoFor<boolean>(element, test);
    const passed: Element[] = [];
    let answer: boolean | undefined;
    for (let at = element; (answer = memo.get(at)) === undefined;) {
      const previous = at.previousElementSibling;
      passed.push(at);
      if (previous && !test(previous)) at = previous;
      else memo.set(at, previous !== null);
    }
    for (const each of passed) memo.set(each, answer);
    return answer;
  };
}
