/** The size of every window, in CSS pixels. */
export const VIEWPORT = { width: 1280, height: 720 } as const;
