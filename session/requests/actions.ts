/** What `web.act` can do. */
export const ACTIONS = ["click", "double_click", "right_click", "hover", "press", "scroll", "drag", "reload", "forward"] as const;

export type Action = (typeof ACTIONS)[number];
