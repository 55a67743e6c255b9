// What a page may do with a frame of another origin, or with another window.
[LegacyNoInterfaceObject, LegacyUnenumerableNamedProperties]
interface RemoteWindow {
  readonly attribute any window;
  readonly attribute any self;
  readonly attribute any frames;
  readonly attribute any top;
  readonly attribute any parent;
  readonly attribute any opener;
  readonly attribute boolean closed;
  readonly attribute unsigned long length;
  readonly attribute any location;
  undefined postMessage(any message, USVString targetOrigin, optional sequence<object> transfer = []);
  undefined postMessage(any message, optional WindowPostMessageOptions options = {});
  undefined focus();
  undefined blur();
  undefined close();
  getter any (unsigned long index);
  getter any (DOMString name);
  setter undefined (DOMString name, any value);
};

[LegacyNoInterfaceObject]
interface RemoteLocation {
  attribute USVString href;
  undefined replace(USVString url);
  getter any (DOMString name);
};
