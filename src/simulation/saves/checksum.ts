/** The same for a value and for its round trip through JSON, in whatever order its keys come back. */
export function checksum(value: unknown, skipped?: string): number {
  const bits = new DataView(new ArrayBuffer(8));
  const sumOf = (part: unknown): number => {
    let sum = 1;
    if (typeof part === 'string') for (let at = 0; at < part.length; at++) sum = mix(sum, part.charCodeAt(at));
    else if (typeof part === 'number' && (part | 0) === part) sum = part + 8;
    else if (typeof part === 'boolean') sum = part ? 2 : 3;
    else if (Number.isFinite(part)) {
      bits.setFloat64(0, part as number);
      sum = mix(mix(4, bits.getInt32(0)), bits.getInt32(4));
    } else if (Array.isArray(part)) {
      sum = 5;
      for (const item of part) sum = mix(sum, sumOf(item));
    } else if (part && typeof part === 'object') {
      sum = 6;
      for (const key in part) {
        const field = (part as Record<string, unknown>)[key];
        if (field !== undefined && key !== skipped)
          sum = (sum + mix(mix(key.length, key.charCodeAt(0)), sumOf(field))) | 0;
      }
    } else sum = 7;
    return sum;
  };
  return sumOf(value);
}

function mix(sum: number, part: number): number {
  const mixed = Math.imul(sum ^ part, 0x5bd1e995) + sum;
  return mixed ^ (mixed >>> 15);
}
