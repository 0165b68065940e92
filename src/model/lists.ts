// The built-in sort and flatMap each cost about a microsecond on a list of three, and planning has many such lists.

const SHORT = 12;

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

export function gatherAll<Member, Part>(
  list: readonly Member[],
  partsOf: (member: Member) => readonly Part[] | undefined,
): Part[] {
  const all: Part[] = [];
  for (const member of list) for (const part of partsOf(member) ?? NOTHING) all.push(part);
  return all;
}

/** Removes one member, keeping the order of the rest. */
export function removeAt(list: unknown[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

export const NOTHING: readonly never[] = [];
