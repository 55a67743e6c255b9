// What the asking document's policy says about where a request may go.

/** Plain data of a bounded size, since it goes to the main thread with each request. */
export interface RequestPolicy {
  /** For each policy that restricts the request, the origin patterns that it allows, separated by spaces. */
  allowedOrigins: string[];
  /** Whether an http address is turned into https. */
  upgrades: boolean;
  /** Whether an address that is not trustworthy is refused. */
  needsSecure: boolean;
}
