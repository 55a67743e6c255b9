// What an operator's own code sees of approvals.

export type ClickMode = "consequential" | "always" | "never";

/** A click that is about to be made. The page chose every word in it. */
export interface Click {
  /** The page's address. */
  url: string;
  control: "link" | "button" | "checkbox" | "enter" | "key" | "drop";
  /** For a key, "Delete on Row 3". For a drop, "Row 3 → Trash". */
  label: string;
  /** Where the link or the form leads, if that is known. */
  target?: string;
  /** The fields that go with the click, as filled. Passwords and secrets are masked. The method is "script" where no form says. */
  form?: { method: string; fields: { label: string; value: string }[] };
  /** Why the built-in rules take it for consequential, in Lectern's words. Absent if they do not. */
  reason?: string;
}

/** Says whether a click needs approval. With no answer, the built-in rules decide; if it throws, the person is asked. */
type Judge = (click: Click) => boolean | undefined | Promise<boolean | undefined>;

export interface ApprovalRules {
  /** Ask before a run's first visit to each site. */
  sites?: boolean;
  /** By default `consequential` where there is someone to ask, and `never` elsewhere. */
  clicks?: ClickMode;
  judge?: Judge;
}

export type ApprovalSubject = { kind: "site"; url: string } | ({ kind: "click" } & Click);

export type ApprovalRequest = ApprovalSubject & {
  account: string;
  run?: string;
  agent?: string;
  /** The whole question, ready to show to a person. */
  question: string;
  /** Aborts when an answer is no longer wanted. */
  signal: AbortSignal;
};

/** Only `true` is a yes. */
export type Approver = (request: ApprovalRequest) => boolean | Promise<boolean>;

export interface ApprovalOutcome {
  kind: "site" | "click";
  url: string;
  label?: string;
  answer: "yes" | "no" | "none";
}
