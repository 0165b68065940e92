import fc from 'fast-check';

const SIDES = 1000;

/** A fixed list of rolls, read as choices. A lower roll is always a plainer choice, so that what is made shrinks. */
export class Dice {
  private next = 0;

  constructor(private readonly rolls: readonly number[]) {}

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    const roll = this.rolls[this.next++ % this.rolls.length];
    return least + Math.floor((roll / SIDES) * (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(0, 99) >= 100 - percent;
  }

  pick<const Options extends readonly [unknown, ...unknown[]]>(options: Options): Options[number];
  pick<Option>(options: Iterable<Option>): Option | undefined;
  pick<Option>(options: Iterable<Option>): Option | undefined {
    const list = [...options];
    return list[this.between(0, list.length - 1)];
  }

  maybe<Value>(percent: number, make: () => Value): Value | undefined {
    return this.chance(percent) ? make() : undefined;
  }

  /** Up to `most` different options. */
  some<Option>(options: Iterable<Option>, most: number): Option[] {
    const list = [...options];
    return [...new Set(Array.from({ length: this.between(0, most) }, () => this.pick(list) ?? []).flat() as Option[])];
  }
}

/** The rolls for one agent, thing, job or command. */
export function rolls(count = 24): fc.Arbitrary<number[]> {
  return fc.noBias(fc.array(fc.nat(SIDES - 1), { minLength: count, maxLength: count }));
}

export function rollsForEach(minLength: number, maxLength: number, count?: number): fc.Arbitrary<number[][]> {
  return fc.noBias(fc.array(rolls(count), { minLength, maxLength, size: 'max' }));
}

function isEmpty(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
}

/** Leaves out the fields that are undefined or empty. */
export function lean<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Fields;
}

export function tableOf<Value>(names: readonly string[], value: (name: string) => Value): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, value(name)]));
}
