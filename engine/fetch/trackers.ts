// Hosts that serve only advertising or analytics. Their scripts cost more to compile than most pages do, and show
// a reader nothing. Most pages cope with their absence, since content blockers are common.
import { responseOf, type WholeResponse } from "../net/messages.ts";

const TRACKERS = new Set(
  `2mdn.net adform.net adnxs.com adroll.com ads-twitter.com adsafeprotected.com adsrvr.org amazon-adsystem.com
  analytics.tiktok.com bat.bing.com casalemedia.com cdn.amplitude.com cdn.heapanalytics.com cdn.mxpnl.com chartbeat.com
  clarity.ms cloudflareinsights.com crazyegg.com criteo.com criteo.net doubleclick.net doubleverify.com fullstory.com
  google-analytics.com googleadservices.com googlesyndication.com googletagmanager.com googletagservices.com hotjar.com
  hs-analytics.net js-agent.newrelic.com mc.yandex.ru moatads.com mouseflow.com nr-data.net openx.net outbrain.com
  pubmatic.com quantserve.com rubiconproject.com scorecardresearch.com snap.licdn.com taboola.com`.split(/\s+/),
);

export function isTracker(url: string): boolean {
  for (let host = URL.parse(url)?.hostname ?? ""; host.includes("."); host = host.slice(host.indexOf(".") + 1)) {
    if (TRACKERS.has(host)) return true;
  }
  return false;
}

/**
 * A link or a form may wait to be told that its click was counted, as Google's own examples do. This tells it so, and sends nothing.
 * It runs in the page.
 */
const STAND_IN = `(function () {
  function answer(parts) {
    for (var at = 0; at < parts.length; at++) {
      var part = parts[at], callback = part && (part.event_callback || part.eventCallback || part.hitCallback);
      if (typeof callback === "function") setTimeout(callback);
    }
  }
  var layer = window.dataLayer, name = window.GoogleAnalyticsObject;
  if (Array.isArray(layer) && !layer.isAnswered) {
    var push = layer.push, answerEntry = function (entry) { answer(entry && entry.length ? entry : [entry]); };
    Object.defineProperty(layer, "isAnswered", { value: true });
    layer.forEach(answerEntry);
    layer.push = function () { Array.from(arguments).forEach(answerEntry); return push.apply(this, arguments); };
    if (layer.hide && layer.hide.end) layer.hide.end();
  }
  if (name && window[name]) {
    (window[name].q || []).forEach(answer);
    window[name] = function () { answer(arguments); };
  }
})()`;

const COUNTING_SCRIPT = /^https?:\/\/[\w.]*\b(googletagmanager\.com\/(gtm\.js|gtag\/js)|google-analytics\.com\/analytics\.js)\b/;

/** For a tracker's script. Null if no page waits for it. */
export const standInFor = (url: string): WholeResponse | null =>
  COUNTING_SCRIPT.test(url) ? responseOf(url, "text/javascript", Buffer.from(STAND_IN)) : null;
