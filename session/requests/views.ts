export const VIEWS = ["main", "full", "article", "changes"] as const;

export type View = (typeof VIEWS)[number];
