/** Set by the build, from package.json. */
declare const LECTERN_VERSION: string;

export const VERSION = LECTERN_VERSION;
