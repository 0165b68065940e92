import type { LoadOptions } from '../files/load';
import type { Flags } from './commands';
import type { Terminal } from './terminal';

export const EXIT = { fine: 0, failed: 1, unusable: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** What every command is given. */
export interface Invocation {
  readonly operands: readonly string[];
  readonly flags: Flags;
  readonly terminal: Terminal;
  /** To pass on when loading a file: the `--kinds`, and what `--watch` needs to hear. */
  readonly loading: LoadOptions;
}

export type Command = (invocation: Invocation) => ExitStatus | Promise<ExitStatus>;
