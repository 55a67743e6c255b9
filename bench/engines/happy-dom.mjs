import { Browser } from "happy-dom";
import { domActions } from "./dom-actions.mjs";
import { isElsewhere } from "./loopback.mjs";

function stayOnLoopback({ request }) {
  if (isElsewhere(request.url)) throw new Error(`${request.url} is not a fixture.`);
}

const settings = {
  enableJavaScriptEvaluation: true,
  enableCSSFileLoading: true,
  suppressInsecureJavaScriptEnvironmentWarning: true,
  fetch: { interceptor: { beforeAsyncRequest: async (context) => stayOnLoopback(context), beforeSyncRequest: stayOnLoopback } },
};

function newSession(browser) {
  const context = browser.newIncognitoContext();
  const page = context.newPage();
  return { ...domActions(() => page.mainFrame.window), open: (url) => page.goto(url), close: () => context.close() };
}

export function launch() {
  const browser = new Browser({ settings });
  return { newSession: () => newSession(browser), close: () => browser.close() };
}
