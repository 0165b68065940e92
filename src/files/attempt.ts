import type { Checker } from '../model/input/checker';
import { InputError } from '../model/input-error';

/** Runs a reader that throws its mistakes, and adds them to the checker's under its present path. */
export function attempt<Result>(check: Checker, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { path, message, inKey } of error.mistakes) check[inKey ? 'faultInKey' : 'fault'](message, ...path);
    return undefined;
  }
}
