import type { Point } from '../model/space';
import type { Located } from './quadtree';
import { type Measure, SpatialIndex } from './spatial-index';

interface Entry<Member> extends Located {
  readonly member: Member;
}

/** Agents or jobs, each filed under a point that is not its own position, such as where its route ends. */
export class PointIndex<Member extends { readonly serial: number }> {
  private readonly index = new SpatialIndex<Entry<Member>>();
  private readonly entries = new Map<Member, Entry<Member>>();

  /** With no point, the member is taken out. */
  set(member: Member, at: Point | undefined): void {
    const old = this.entries.get(member);
    if (old) this.index.remove(old);
    if (!at) return void this.entries.delete(member);
    const entry = { member, at, serial: member.serial };
    this.entries.set(member, entry);
    this.index.add(entry);
  }

  nearest(to: Point, count: number, measure: Measure<Member>, limit?: number): Member[] {
    return this.index
      .nearest(to, count, ({ member }, bound, most) => measure(member, bound, most), undefined, limit)
      .map(({ member }) => member);
  }
}
