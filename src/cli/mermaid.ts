import { printable } from '../testing/format-text';

const SHAPES = { task: ['[', ']'], step: ['(', ')'], choice: ['{', '}'], result: ['([', '])'] } as const;

export type Shape = keyof typeof SHAPES;

// Only letters, digits, spaces, commas and joiners inside a word mean nothing to Mermaid, Markdown and HTML alike.
const MARKUP = /(?<![\p{L}\p{N}])[-_.]|[-_.](?![\p{L}\p{N}])|[^-_.,\p{L}\p{M}\p{N} ]|(?<=direction) /gu;

function quote(label: string): string {
  return `"${printable(label).replace(MARKUP, (character) => `#${character.codePointAt(0)};`)}"`;
}

/** A Mermaid flowchart whose ids are its own, so that names from files appear only as quoted text. */
export class Flowchart {
  private readonly lines: string[];
  private readonly named = new Map<unknown, string>();
  private readonly waiting: (() => void)[] = [];
  private readonly edges = new Set<string>();

  constructor(direction: 'LR' | 'TD') {
    this.lines = [`flowchart ${direction}`];
  }

  node(label: string, shape: Shape): string {
    const id = `n${this.lines.length}`;
    this.lines.push(`  ${id}${SHAPES[shape][0]}${quote(label)}${SHAPES[shape][1]}`);
    return id;
  }

  /** One node for each `key`. It is filled in later, so that cycles end and long chains need no deep stack. */
  sharedNode(key: unknown, label: string, shape: Shape, fill?: (id: string) => void): string {
    const known = this.named.get(key);
    if (known) return known;
    const id = this.node(label, shape);
    this.named.set(key, id);
    if (fill) this.waiting.push(() => fill(id));
    return id;
  }

  edge(from: string, to: string, label = '', dotted = false): void {
    this.edges.add(`  ${from} ${dotted ? '-.->' : '-->'}${label && `|${quote(label)}|`} ${to}`);
  }

  draw(): string {
    for (const fill of this.waiting) fill();
    return [...this.lines, ...this.edges].join('\n');
  }
}
