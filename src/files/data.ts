export { isRecord, setOwn } from '../model/input/values';

export type Fields = Record<string, unknown>;

export function getOwn(owner: unknown, key: string | number): unknown {
  return typeof owner === 'object' && owner !== null && Object.hasOwn(owner, key) ? (owner as Fields)[key] : undefined;
}

/** Names match in any letter case, however their accents are encoded, and with any spaces around them. */
export function foldName(name: string): string {
  // Going through upper case matches ß with SS, and both forms of sigma.
  return (/[^ -~]/.test(name) ? name.normalize().toUpperCase() : name).toLowerCase().trim();
}

/** Keys also match with or without `_`, `-` and spaces. */
export function foldKey(key: string): string {
  return foldName(key).replace(/[-_ ]/g, '');
}
