/**
 * A set for members who come and go often. Each notes its own position under `key`, so nothing is hashed or allocated.
 * A member that leaves is replaced by the last.
 */
export class Roster<Key extends string, Member extends Record<Key, number>> implements Iterable<Member> {
  readonly members: Member[] = [];

  constructor(private readonly key: Key) {}

  get size(): number {
    return this.members.length;
  }

  has(member: Member): boolean {
    return this.members[member[this.key]] === member;
  }

  /** It must not be in any roster with this key. */
  add(member: Member): void {
    (member[this.key] as number) = this.members.push(member) - 1;
  }

  /** It must be in this one. */
  remove(member: Member): void {
    const { members, key } = this;
    const last = members.pop() as Member;
    if (last === member) return;
    last[key] = member[key];
    members[member[key]] = last;
  }

  [Symbol.iterator](): Iterator<Member> {
    return this.members.values();
  }
}
