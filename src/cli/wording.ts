import type { Counts } from '../model/views';
import { joinLines } from '../testing/format-text';

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

/** JSON that is as safe in a terminal as any other output. */
export function formatJson(value: unknown): string {
  return joinLines(JSON.stringify(value, null, 2).split('\n'));
}

/** Such as `4 board`, leaving out what there is none of. */
export function listCounts(counts: Counts): string[] {
  return Object.entries(counts).flatMap(([name, units]) => (units > 0 ? `${units} ${name}` : []));
}
