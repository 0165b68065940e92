import type { TraceEntry } from '../model/views';
import { DEEPEST_INDENT, joinLines } from './format-text';

/** What a search tried, and why it rejected each method that it did. */
export function formatTrace(trace: readonly TraceEntry[]): string {
  return joinLines(
    trace.map(({ depth, type, text }) => {
      return `${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}${type === 'try' ? 'try' : 'rejected:'} ${text}`;
    }),
  );
}
