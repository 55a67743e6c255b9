import { Event, type EventInit } from "../dom/events/event.ts";

export interface SecurityPolicyViolationEventInit extends EventInit {
  documentURI?: string;
  referrer?: string;
  blockedURI?: string;
  effectiveDirective?: string;
  violatedDirective?: string;
  originalPolicy?: string;
  sourceFile?: string;
  sample?: string;
  disposition?: string;
  statusCode?: number;
  lineNumber?: number;
  columnNumber?: number;
}

// https://w3c.github.io/webappsec-csp/#violation-events
export class SecurityPolicyViolationEvent extends Event {
  readonly documentURI: string;
  readonly referrer: string;
  readonly blockedURI: string;
  readonly effectiveDirective: string;
  readonly violatedDirective: string;
  readonly originalPolicy: string;
  readonly sourceFile: string;
  readonly sample: string;
  readonly disposition: string;
  readonly statusCode: number;
  readonly lineNumber: number;
  readonly columnNumber: number;

  constructor(type: string, init: SecurityPolicyViolationEventInit = {}) {
    super(type, init);
    this.documentURI = init.documentURI ?? "";
    this.referrer = init.referrer ?? "";
    this.blockedURI = init.blockedURI ?? "";
    this.effectiveDirective = init.effectiveDirective ?? "";
    this.violatedDirective = init.violatedDirective ?? "";
    this.originalPolicy = init.originalPolicy ?? "";
    this.sourceFile = init.sourceFile ?? "";
    this.sample = init.sample ?? "";
    this.disposition = init.disposition ?? "enforce";
    this.statusCode = init.statusCode ?? 0;
    this.lineNumber = init.lineNumber ?? 0;
    this.columnNumber = init.columnNumber ?? 0;
  }
}
