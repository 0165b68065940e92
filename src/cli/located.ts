import { FileError, type OpenedScenario } from '../files';
import { InputError } from '../model/input-error';

/** Does something with a scenario, and reports any mistake that it turns up at its place in the files. */
export function located<Result>({ locate }: OpenedScenario, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw error instanceof InputError ? new FileError(error.mistakes.map(locate)) : error;
  }
}
