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

// Without the `ontouch…` handlers of its standard, which would tell a page that it is on a phone.
[Exposed=Window]
interface TouchEvent : UIEvent {
  constructor(DOMString type, optional UIEventInit eventInitDict = {});
};

partial namespace console {
  undefined timeStamp();
  undefined profile();
  undefined profileEnd();
};

partial interface Element {
  undefined scrollIntoViewIfNeeded();
};
