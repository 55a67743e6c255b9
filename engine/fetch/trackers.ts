// Hosts that serve only advertising or analytics. Their scripts cost more to compile than most pages do, and show
// a reader nothing. Pages already cope with their absence, since content blockers are common.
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
