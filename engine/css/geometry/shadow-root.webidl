// Every browser has these, though the standard lists them for Document alone.
partial interface ShadowRoot {
  Element? elementFromPoint(double x, double y);
  sequence<Element> elementsFromPoint(double x, double y);
};
