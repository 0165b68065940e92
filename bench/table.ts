export interface Row {
  readonly work: string;
  readonly unit: string;
  readonly figure: number;
  readonly against?: readonly [name: string, figure: number];
  /** Bounds on the ratio of the two figures, or on the figure itself if it is against nothing. */
  readonly target?: { readonly least: number } | { readonly most: number };
}

/** By name. Each runs in a process of its own, and gives its rows as it measures them. */
export type Benchmarks = Readonly<Record<string, () => Iterable<Row>>>;

/** Negative for text, which is set to the left. */
const WIDTHS = [-54, -7, 10, -24, 10, 8, -9, -6];

function line(cells: readonly string[]): string {
  const padded = cells.map((cell, index) =>
    WIDTHS[index] < 0 ? cell.padEnd(-WIDTHS[index]) : cell.padStart(WIDTHS[index]),
  );
  return padded.join('  ').trimEnd();
}

function digits(figure: number): string {
  return figure.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export const HEADING = line(['Work', 'Unit', 'Taskwright', 'Against', 'Theirs', 'Ratio', 'Target']);

export function formatRow({ work, unit, figure, against, target }: Row): string {
  const judged = against ? figure / against[1] : figure;
  const ratio = `${judged.toLocaleString('en', { maximumFractionDigits: judged < 10 ? 3 : 0 })}x`;
  const cells = [work, unit, digits(figure), ...(against ? [against[0], digits(against[1]), ratio] : ['', '', ''])];
  if (!target) return line(cells);
  const [bound, met] =
    'least' in target ? [`≥ ${target.least}`, judged >= target.least] : [`≤ ${target.most}`, judged <= target.most];
  return line([...cells, against ? `${bound}x` : bound, met ? 'met' : 'MISSED']);
}
