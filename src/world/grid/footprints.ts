import { grow, NOTHING, sortShort } from '../../model/lists';
import type { Box } from './box';

/** Footprints are filed under square blocks of `1 << BLOCK_BITS` cells a side. */
const BLOCK_BITS = 5;

interface Footprint<Member> {
  readonly member: Member;
  box: Box;
  readonly blocks: readonly Set<Footprint<Member>>[];
}

function sameBlocks(a: Box, b: Box): boolean {
  return ((a.left ^ b.left) | (a.right ^ b.right) | (a.top ^ b.top) | (a.bottom ^ b.bottom)) >> BLOCK_BITS === 0;
}

/** Says who or what may be in some cells of a map, without looking at everyone. */
export class Footprints<Member extends { readonly serial: number }> {
  private readonly footprints = new Map<Member, Footprint<Member>>();
  private readonly blocks: Set<Footprint<Member>>[] = [];
  private readonly columns: number;
  private readonly rows: number;

  constructor({ width, height }: { readonly width: number; readonly height: number }) {
    this.columns = (width >> BLOCK_BITS) + 1;
    this.rows = (height >> BLOCK_BITS) + 1;
    while (this.blocks.length < this.columns * this.rows) this.blocks.push(new Set());
  }

  /** Replaces any box that the member had. */
  set(member: Member, box: Box): void {
    const old = this.footprints.get(member);
    if (old && sameBlocks(old.box, box)) {
      old.box = box;
      return;
    }
    if (old) this.delete(member);
    const footprint = { member, box, blocks: this.blocksUnder(box) };
    for (const block of footprint.blocks) block.add(footprint);
    this.footprints.set(member, footprint);
  }

  delete(member: Member): void {
    const footprint = this.footprints.get(member);
    if (!footprint) return;
    for (const block of footprint.blocks) block.delete(footprint);
    this.footprints.delete(member);
  }

  /** Those whose boxes meet this one, oldest first. */
  meeting(box: Box): Member[] {
    const found: Member[] = [];
    for (const block of this.blocksUnder(box))
      for (const footprint of block) if (footprint.box.meets(box)) found.push(footprint.member);
    return sortShort(found, (a, b) => a.serial - b.serial).filter((member, index) => member !== found[index - 1]);
  }

  /** What is off the map is under no block. */
  private blocksUnder({ left, right, top, bottom }: Box): readonly Set<Footprint<Member>>[] {
    const { columns, rows } = this;
    let under: readonly Set<Footprint<Member>>[] = NOTHING;
    for (let row = Math.max(0, top >> BLOCK_BITS); row < rows && row <= bottom >> BLOCK_BITS; row++)
      for (let column = Math.max(0, left >> BLOCK_BITS); column < columns && column <= right >> BLOCK_BITS; column++)
        under = grow(under, this.blocks[row * columns + column]);
    return under;
  }
}
