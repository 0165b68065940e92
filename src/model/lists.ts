// Planning makes many lists of two or three. The built-in sort and flatMap each cost about a microsecond on one, and
// the first push makes room for seventeen.
const SHORT = 12;

/** Cut from a list of objects, so that a loop sees one kind of list whether it is given this or a full one. */
export const NOTHING: readonly never[] = [null as never].slice(1);

/** Sorts in place, keeping equals in order. */
export function sortShort<Member>(list: Member[], compare: (a: Member, b: Member) => number): Member[] {
  if (list.length > SHORT) return list.sort(compare);
  for (let next = 1; next < list.length; next++) {
    const member = list[next];
    let at = next;
    for (; at > 0 && compare(list[at - 1], member) > 0; at--) list[at] = list[at - 1];
    list[at] = member;
  }
  return list;
}

/** A copy with one more member. */
export function plus<Member>(list: readonly Member[], member: Member): Member[] {
  switch (list.length) {
    case 0:
      return [member];
    case 1:
      return [list[0], member];
    case 2:
      return [list[0], list[1], member];
    case 3:
      return [list[0], list[1], list[2], member];
    default:
      return [...list, member];
  }
}

/** Lists up to this long are copied to grow, and longer ones grow in place. */
export const LONGEST_COPIED = 3;

/** For a list that has one owner, who keeps the result in its stead. */
export function grow<Member>(list: readonly Member[], member: Member): Member[] {
  if (list.length <= LONGEST_COPIED) return plus(list, member);
  (list as Member[]).push(member);
  return list as Member[];
}

/** A list for another owner to grow. A short one is never changed by that, so it need not be copied. */
export function share<Member>(list: readonly Member[]): readonly Member[] {
  return list.length <= LONGEST_COPIED ? list : list.slice();
}

/** Removes one member, keeping the order of the rest. */
export function removeAt(list: unknown[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

/** Quicker than setting `length`, which leaves compiled code. */
export function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

export function without<Member>(list: readonly Member[], member: Member): readonly Member[] {
  let rest: readonly Member[] = NOTHING;
  for (const each of list) if (each !== member) rest = grow(rest, each);
  return rest;
}

/** Empties a set, and returns what was in it. */
export function drain<Member>(set: Set<Member>): readonly Member[] {
  if (set.size === 0) return NOTHING;
  const members = [...set];
  set.clear();
  return members;
}

/** Adds a value to the list that a map has under a key. */
export function appendAt<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
