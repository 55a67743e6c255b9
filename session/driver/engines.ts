export const ENGINE_CHOICES = ["auto", "builtin", "chromium"] as const;

export type EngineChoice = (typeof ENGINE_CHOICES)[number];
export type Engine = Exclude<EngineChoice, "auto">;

/** Why a page plainly needs more than the built-in engine has. */
export type Need = "canvas" | "feature" | "blank" | "time";
