/** A flag of the command line. */
export interface Flag {
  /** What stands for its value in the help. A flag with none is a switch. */
  value?: string;
  repeatable?: boolean;
  help: string;
}
