import type { Fields } from '../../model/input/values';

/** Also the sum of whatever JSON writes as null. */
const NULL = 7;
const EMPTY_LIST = 5;

/** The same for a value and for its round trip through JSON, in whatever order its keys come back. */
export function checksum(value: unknown): number {
  return sumOf(value, false, scratch());
}

/** The checksum of a section of a save. The game's own data is left out, so that the game may bring it up to date. */
export function sealOf(section: unknown): number {
  return sumOf(section, true, scratch());
}

/** The seal of a list whose rows are written or read as it goes, which spares fetching each from memory again. */
export function sealOfRows(count: number, rowAt: (index: number) => unknown): number {
  const bits = scratch();
  let sum = EMPTY_LIST;
  for (let index = 0; index < count; index++) sum = mix(sum, sumOf(rowAt(index), true, bits));
  return sum;
}

function scratch(): DataView {
  return new DataView(new ArrayBuffer(8));
}

function sumOf(value: unknown, skipsData: boolean, bits: DataView): number {
  if (typeof value === 'string') return sumOfText(value);
  if (typeof value === 'number') return (value | 0) === value ? (value + 8) | 0 : sumOfFraction(value, bits);
  if (typeof value === 'boolean') return value ? 2 : 3;
  if (Array.isArray(value)) return sumOfList(value, skipsData, bits);
  return typeof value === 'object' && value !== null ? sumOfFields(value as Fields, skipsData, bits) : NULL;
}

function sumOfText(text: string): number {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = mix(sum, text.charCodeAt(at));
  return sum;
}

function sumOfFraction(value: number, bits: DataView): number {
  if (!Number.isFinite(value)) return NULL;
  bits.setFloat64(0, value);
  return mix(mix(4, bits.getInt32(0)), bits.getInt32(4));
}

function sumOfList(list: readonly unknown[], skipsData: boolean, bits: DataView): number {
  let sum = EMPTY_LIST;
  for (let at = 0; at < list.length; at++) sum = mix(sum, sumOf(list[at], skipsData, bits));
  return sum;
}

function sumOfFields(fields: Fields, skipsData: boolean, bits: DataView): number {
  let sum = 6;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined || (skipsData && key === 'data')) continue;
    sum = (sum + mix(mix(key.length, key.charCodeAt(0)), sumOf(field, skipsData, bits))) | 0;
  }
  return sum;
}

function mix(sum: number, part: number): number {
  const mixed = Math.imul(sum ^ part, 0x5bd1e995) + sum;
  return mixed ^ (mixed >>> 15);
}
