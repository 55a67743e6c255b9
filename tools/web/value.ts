/** What `web.fill` sets a field to. A list sets a multiple select, or names files in the run's folder. */
export type Value = string | number | boolean | string[] | { secret: string };
