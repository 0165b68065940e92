import { LONGEST_COPIED, plus } from './lists';
import type { Situation } from './steps';

/** Writes that can be taken back. */
export class Trail {
  /** Owner, key and old value, three entries a write. */
  private readonly entries: unknown[] = [];
  /** With nothing to go back to, the planner's own scratch state need not be logged. */
  protected logging = false;

  private setter: Situation['set'] | undefined = undefined;

  /** For a game's facts, which are always put back. */
  get set(): Situation['set'] {
    this.setter ??= setterOf(this);
    return this.setter;
  }

  /** Call before writing `value` to one of a game's facts. */
  logFact<Owner extends object>(owner: Owner, key: keyof Owner, value: unknown): void {
    const old = owner[key];
    // Shortening a list drops entries that putting its length back would not restore.
    if (key === 'length' && Array.isArray(owner))
      for (let at = owner.length - 1; at >= Math.max(0, value as number); at--)
        if (at in owner) this.entries.push(owner, at, owner[at]);
    if (old === undefined && !(key in owner)) {
      if (Array.isArray(owner)) this.entries.push(owner, 'length', owner.length);
      this.entries.push(owner, key, this);
    } else this.entries.push(owner, key, old);
  }

  /** Call before writing a field of the planner's own. */
  remember<Owner extends object>(owner: Owner, key: keyof Owner): void {
    if (this.logging) this.entries.push(owner, key, owner[key]);
  }

  append<Value>(list: Value[], value: Value): void {
    if (this.logging) this.entries.push(list, 'length', list.length);
    list.push(value);
  }

  /** Like `grow`. Remember the field that the result goes into. */
  grow<Value>(list: readonly Value[], value: Value): readonly Value[] {
    if (list.length <= LONGEST_COPIED) return plus(list, value);
    this.append(list as Value[], value);
    return list;
  }

  mark(): number {
    this.logging = true;
    return this.entries.length;
  }

  rollBack(mark: number): void {
    const { entries } = this;
    for (let at = entries.length - 3; at >= mark; at -= 3) {
      const owner = entries[at] as Record<PropertyKey, unknown>;
      // The trail itself stands for "there was no such key".
      if (entries[at + 2] === this) delete owner[entries[at + 1] as PropertyKey];
      else owner[entries[at + 1] as PropertyKey] = entries[at + 2];
    }
    entries.length = mark;
  }
}

// Written straight into a field, V8 would put this closure in old space, where it keeps a dead search alive.
function setterOf(trail: Trail): Situation['set'] {
  return (owner, key, value) => {
    trail.logFact(owner, key, value);
    owner[key] = value;
  };
}
