/** A fault in the command line, the fixtures or the machine, which is reported without a stack. */
export class UsageError extends Error {}
