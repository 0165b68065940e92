import type { Position } from '../model/definitions';

// Control characters, line separators, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** One line that a terminal shows as it is, whatever names it holds. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function joinLines(lines: readonly string[]): string {
  return lines.map(printable).join('\n');
}

export function formatNumber(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function formatPosition(at: Position): string {
  return `[${at.map(formatNumber).join(', ')}]`;
}

/** `1:02:03`, with hundredths where there are any. */
export function formatClock(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  const hours = Math.floor(hundredths / 360_000);
  const fraction = hundredths % 100 === 0 ? '' : `.${pad(hundredths % 100)}`;
  return `${hours}:${pad((hundredths / 6000) % 60)}:${pad((hundredths / 100) % 60)}${fraction}`;
}

export interface Branch {
  readonly text: string;
  readonly children?: readonly Branch[];
}

/** Deeper branches are drawn at this depth, so that a long recursion does not fill the page with indentation. */
export const DEEPEST_INDENT = 40;

export function drawTree(root: Branch): string {
  const lines: string[] = [];
  const waiting = [{ branch: root, lead: '', indent: '', depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { branch, lead, indent, depth } = next;
    const children = branch.children ?? [];
    lines.push(lead + branch.text);
    for (let index = children.length - 1; index >= 0; index--) {
      const [fork, rail] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
      const deeper = depth < DEEPEST_INDENT ? indent + rail : indent;
      waiting.push({ branch: children[index], lead: indent + fork, indent: deeper, depth: depth + 1 });
    }
  }
  return joinLines(lines);
}
