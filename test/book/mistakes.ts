import { formatPath, InputError } from '../../src/model/input-error';

/** Each mistake that the call throws, as `path: message`. */
export function mistakesOf(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.mistakes.map(({ path, message }) => `${formatPath(path)}: ${message}`);
  }
  return [];
}

export function deepFreeze(value) {
  for (const part of Object.values(value)) if (part && typeof part === 'object') deepFreeze(part);
  return Object.freeze(value);
}
