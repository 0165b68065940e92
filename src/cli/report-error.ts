import { joinLines } from '../testing/format-text';
import { EXIT, type ExitStatus } from './invocation';
import type { Terminal } from './terminal';

export function messageOf(error: unknown): string {
  return joinLines((error instanceof Error ? error.message : String(error)).split('\n'));
}

export function reportError(error: unknown, terminal: Terminal): ExitStatus {
  terminal.printError(messageOf(error));
  return EXIT.unusable;
}
