import { JSDOM, requestInterceptor, VirtualConsole } from "jsdom";
import { domActions } from "./dom-actions.mjs";
import { isElsewhere } from "./loopback.mjs";

const stayOnLoopback = requestInterceptor(({ url }) => (isElsewhere(url) ? new Response("", { status: 403 }) : undefined));

function newSession() {
  let window;
  return {
    ...domActions(() => window),
    async open(url) {
      window?.close();
      ({ window } = await JSDOM.fromURL(url, {
        runScripts: "dangerously",
        pretendToBeVisual: true,
        resources: { interceptors: [stayOnLoopback] },
        virtualConsole: new VirtualConsole(),
      }));
      if (window.document.readyState !== "complete") await new Promise((loaded) => window.addEventListener("load", loaded));
    },
    close: () => window?.close(),
  };
}

export const launch = () => ({ newSession, close() {} });
