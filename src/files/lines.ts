import { printable } from '../testing/format-text';
import { bisect } from '../world/bisect';
import type { Place } from './file-error';

const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;

function plain(part: string): string {
  return printable(part.replaceAll('\t', '  '));
}

/** Turns offsets in a file's text into lines and columns. */
export class Lines {
  private readonly starts: number[];

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    this.starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  placeAt(offset: number): Place {
    const { file, text, starts } = this;
    const line = bisect(starts.length, (index) => starts[index] > offset);
    const start = starts[line - 1];
    const end = line < starts.length ? starts[line] - 1 : text.length;
    const from = Math.max(start, offset - EXCERPT_BEFORE);
    const to = Math.min(end, offset + EXCERPT_AFTER);
    const before = (from > start ? '…' : '') + plain(text.slice(from, offset));
    const after = plain(text.slice(offset, to)) + (to < end ? '…' : '');
    return { file, line, column: offset - start + 1, excerpt: [before + after, `${' '.repeat(before.length)}^`] };
  }
}
