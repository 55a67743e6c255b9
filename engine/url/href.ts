// What can be told from a serialized URL, without parsing it.

export function isHttp(url: string): boolean {
  return url.startsWith("https:") || url.startsWith("http:");
}

export function withoutFragment(url: string): string {
  const hash = url.indexOf("#");
  return hash < 0 ? url : url.slice(0, hash);
}

export function isAboutBlank(url: string): boolean {
  return /^about:blank(?:$|[?#])/.test(url);
}
