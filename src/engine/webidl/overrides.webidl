// Members that write into an array of the page's take it as `any`. See views.ts.
partial interface TextEncoder {
  [LecternReplaces] TextEncoderEncodeIntoResult encodeInto(USVString source, any destination);
};

partial interface Crypto {
  [LecternReplaces] any getRandomValues(any array);
};

// What browsers have and the standards do not.
partial interface Navigator {
  readonly attribute DOMString? doNotTrack;
};
