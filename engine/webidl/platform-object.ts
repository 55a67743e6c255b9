/** What the bridge keeps for an object that a script has touched. */
export interface Wrapper {
  readonly address: number;
}

/** The base of every class that a page can see. docs/bindings.md says how a class becomes an interface. */
export abstract class PlatformObject {
  wrapper: Wrapper | null = null;
}
