// Older than caretPositionFromPoint, and what most editors ask first.
partial interface Document {
  Range? caretRangeFromPoint(optional long x = 0, optional long y = 0);
};
