/** Makes `target` have just the fields of `source`. */
export function setFields(target: object, source: object): void {
  const fields = target as Record<string, unknown>;
  for (const key of Object.keys(target)) if (!Object.hasOwn(source, key)) delete fields[key];
  for (const [key, value] of Object.entries(source))
    if (!Object.is(fields[key], value) || !(key in target)) fields[key] = value;
}

/**
 * The contents of every object that can be reached from a root, to be put back in place. A draft would not do: it
 * replaces what it changes, and cannot see inside a class's methods.
 */
export class Backup {
  /** Each object with a shallow copy of it. */
  private readonly copies = new Map<object, object>();

  constructor(root: object) {
    const { copies } = this;
    const visit = (value: unknown): void => {
      if (typeof value === 'object' && value !== null && !copies.has(value)) copies.set(value, contentsOf(value));
    };
    visit(root);
    // A map's iterator reaches the entries that are added on the way.
    for (const copy of copies.values()) {
      if (Array.isArray(copy)) for (const entry of copy) visit(entry);
      else if (!ArrayBuffer.isView(copy)) for (const key in copy) visit(copy[key as keyof object]);
    }
  }

  restore(): void {
    for (const [original, copy] of this.copies) putBack(original, copy as unknown[]);
  }
}

function contentsOf(value: object): object {
  if (Array.isArray(value)) return value.slice();
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return [...value].flat();
  return ArrayBuffer.isView(value) ? bytesOf(value).slice() : { ...value };
}

function putBack(original: object, copy: unknown[]): void {
  if (original instanceof Set) {
    original.clear();
    for (const member of copy) original.add(member);
  } else if (original instanceof Map) {
    original.clear();
    for (let at = 0; at < copy.length; at += 2) original.set(copy[at], copy[at + 1]);
  } else if (ArrayBuffer.isView(original)) bytesOf(original).set(copy as number[]);
  else {
    if (Array.isArray(original) && original.length !== copy.length) original.length = copy.length;
    setFields(original, copy);
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
