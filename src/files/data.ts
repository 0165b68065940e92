export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function getOwn(owner: unknown, key: string | number): unknown {
  return typeof owner === 'object' && owner !== null && Object.hasOwn(owner, key) ? (owner as Fields)[key] : undefined;
}

/** Plain assignment to `__proto__` would change the prototype. */
export function setOwn(owner: Fields, key: string, value: unknown): void {
  if (key !== '__proto__') owner[key] = value;
  else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Names match in any letter case, and however their accents are encoded. */
export function foldName(name: string): string {
  return /[^ -~]/.test(name) ? name.normalize().toUpperCase().toLowerCase() : name.toLowerCase();
}

/** Keys also match with or without `_`, `-` and spaces. */
export function foldKey(key: string): string {
  return foldName(key).replace(/[-_ ]/g, '');
}
