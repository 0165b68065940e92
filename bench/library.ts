import { pathToFileURL } from 'node:url';
import type * as Source from 'taskwright';

/** The built package, which is what users run, with the types of its source. */
export const library: typeof Source = await import(pathToFileURL('dist/index.js').href);
