/** What a browser tells every server of itself. */
export interface Identity {
  readonly userAgent: string;
  /** A canonical BCP 47 tag. */
  readonly locale: string;
}

export const DEFAULT_LOCALE = "en-US";

/** A locale, and then its language alone. */
export function languagesOf(locale: string): string[] {
  return [...new Set([locale, locale.split("-")[0]])];
}

export function acceptLanguage(locale: string): string {
  const [first, fallback] = languagesOf(locale);
  return fallback ? `${first},${fallback};q=0.9` : first;
}
