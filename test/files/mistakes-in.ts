import { basename } from 'node:path';
import { FileError, parseScenario } from 'taskwright/files';

/** Each as `file:line:column: message`. */
export function mistakesOf(load) {
  try {
    load();
    return [];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.mistakes.map(({ file, line, column, message }) => `${basename(file)}:${line}:${column}: ${message}`);
  }
}

export function mistakesIn(text, file = 'a.yaml') {
  return mistakesOf(() => parseScenario(text, { file }));
}
