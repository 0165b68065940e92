import { grow, NOTHING, sortShort } from '../../model/lists';
import type { Box } from './box';

type Block<Member> = Set<Footprint<Member>>;

interface Footprint<Member> {
  readonly member: Member;
  box: Box;
  readonly blocks: readonly Block<Member>[];
}

/** Says who or what may be in some cells of a map, without looking at everyone. */
export class Footprints<Member extends { readonly serial: number }> {
  private readonly footprints = new Map<Member, Footprint<Member>>();
  private readonly blocks: (Block<Member> | undefined)[];
  /** A block is `1 << bits` cells a side. */
  private readonly bits: number;

  /** The map is cut into at most `across` blocks each way. With more, a small box is found sooner and a large one costs more. */
  constructor(
    { width, height }: { readonly width: number; readonly height: number },
    private readonly across: number,
  ) {
    this.bits = 32 - Math.clz32((Math.max(width, height) - 1) / across);
    this.blocks = new Array(across * across);
  }

  /** Replaces any box that the member had. */
  set(member: Member, box: Box): void {
    const old = this.footprints.get(member);
    if (old && this.sameBlocks(old.box, box)) {
      old.box = box;
      return;
    }
    if (old) for (const block of old.blocks) block.delete(old);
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

  private sameBlocks(a: Box, b: Box): boolean {
    return ((a.left ^ b.left) | (a.right ^ b.right) | (a.top ^ b.top) | (a.bottom ^ b.bottom)) >> this.bits === 0;
  }

  private blocksUnder({ left, right, top, bottom }: Box): readonly Block<Member>[] {
    const { blocks, across, bits } = this;
    let under: readonly Block<Member>[] = NOTHING;
    for (let row = Math.max(0, top >> bits); row < across && row <= bottom >> bits; row++) {
      for (let column = Math.max(0, left >> bits); column < across && column <= right >> bits; column++) {
        blocks[row * across + column] ??= new Set();
        under = grow(under, blocks[row * across + column] as Block<Member>);
      }
    }
    return under;
  }
}
