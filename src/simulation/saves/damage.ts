import { show } from '../../model/input/values';
import { InputError, type Path, reject } from '../../model/input-error';
import { messageOf } from '../../world/world';

// The path to a fault is put together as the error leaves each field, so that a sound save pays nothing for it.

/** Its path is complete. */
class PlacedError extends InputError {}

export function fail(message: string): never {
  return reject([], message);
}

export function mismatch(what: string, json: unknown): InputError {
  return new InputError([{ path: [], message: `expected ${what}, got ${show(json)}` }]);
}

export function expected(what: string, json: unknown): never {
  throw mismatch(what, json);
}

/** The same error, as seen from what holds `key`. */
export function under(key: Path[number], error: unknown): InputError {
  return error instanceof PlacedError ? error : new InputError(mistakesAt([key], error));
}

/** The same error, at that path from the top of the save, however it was reached. */
export function placed(path: Path, error: unknown): InputError {
  return error instanceof PlacedError ? error : new PlacedError(mistakesAt(['save', ...path], error));
}

export function within<Result>(key: Path[number], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw under(key, error);
  }
}

function mistakesAt(path: Path, error: unknown): InputError['mistakes'] {
  if (!(error instanceof InputError)) return [{ path, message: `is damaged (${messageOf(error)})` }];
  return error.mistakes.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] }));
}
