import type { Fields } from '../../model/input/values';
import type { SchedulerState } from '../../scheduler/state';
import type { Timer } from '../../world/clock';
import type { Loss } from '../api';
import { sealOf, sealOfRows } from './checksum';
import type { Codec } from './codec';
import { mismatch, placed } from './damage';

/** What the rows of each shared section are. */
export type Rows = Readonly<Record<string, Codec<unknown>>>;

interface Written {
  readonly rows: unknown[];
  readonly positions: Map<unknown, number>;
}

interface Read {
  readonly rows: readonly unknown[];
  readonly values: unknown[];
}

/** What the codecs share while one save is written. */
export class Saving {
  // An engine drops the code that it optimised for a class once no instance is left, and saves are minutes apart.
  static readonly specimen = new Saving(undefined as never, {}, false);

  private readonly sections = new Map<string, Written>();
  private readonly seals = new Map<unknown, number>();

  constructor(
    readonly scheduler: SchedulerState,
    readonly rows: Rows,
    /** Whether the save is to have checksums. */
    private readonly isSealed: boolean,
  ) {}

  /** A section with a row for each value. */
  write<Value>(values: Iterable<Value>, { save }: Codec<Value>): unknown[] {
    const rows: unknown[] = [...values];
    const writeRow = (index: number): unknown => {
      rows[index] = save(rows[index] as Value, this);
      return rows[index];
    };
    if (this.isSealed) this.seals.set(rows, sealOfRows(rows.length, writeRow));
    else for (let index = 0; index < rows.length; index++) writeRow(index);
    return rows;
  }

  checksumsOf(sections: Fields): Fields | undefined {
    if (!this.isSealed) return undefined;
    return Object.fromEntries(
      Object.entries(sections).map(([name, json]) => [name, this.seals.get(json) ?? sealOf(json)]),
    );
  }

  section(name: string): Written {
    let section = this.sections.get(name);
    if (!section) {
      section = { rows: [], positions: new Map() };
      this.sections.set(name, section);
    }
    return section;
  }
}

/** What they share while one is read. */
export class Opening {
  static readonly specimen = new Opening({}, {});

  readonly timers: Timer[] = [];
  /** Stand-ins for what the book no longer has, each with the name that is missing. */
  readonly missing = new Map<unknown, Pick<Loss, 'kind' | 'name'>>();
  /** The stand-ins for the book's own entries, by section and name. */
  readonly blanks = new Map<string, unknown>();
  readonly losses: (Loss & { ids: string[] })[] = [];
  private readonly sections = new Map<string, Read>();

  /** Set once the header is read: what is being filled, and whether its book differs from the save's. */
  scheduler: SchedulerState = undefined as never;
  revised = false;

  constructor(
    readonly save: Fields,
    readonly rows: Rows,
  ) {}

  section(name: string): Read {
    let section = this.sections.get(name);
    if (!section) {
      const rows = this.save[name];
      if (!Array.isArray(rows)) throw placed([name], mismatch('a list', rows));
      section = { rows, values: rows.map(() => undefined) };
      this.sections.set(name, section);
    }
    return section;
  }

  noteMissing<Entry>(noteMissing: Entry, kind: Loss['kind'], name: string): Entry {
    this.missing.set(noteMissing, { kind, name });
    return noteMissing;
  }

  /** Whether something stands in for a missing entry. If so, notes that as a loss to `id`. */
  misses(subject: unknown, id?: string): boolean {
    const noteMissing = this.missing.get(subject);
    if (noteMissing)
      this.lose(
        noteMissing.kind,
        noteMissing.name,
        id,
        `The ${noteMissing.kind} "${noteMissing.name}" is no longer in the book.`,
      );
    return noteMissing !== undefined;
  }

  lose(kind: Loss['kind'], name: string, id: string | undefined, message: string): void {
    let loss = this.losses.find((each) => each.kind === kind && each.name === name);
    if (!loss) {
      loss = { kind, name, ids: [], message };
      this.losses.push(loss);
    }
    if (id !== undefined && loss.ids.at(-1) !== id) loss.ids.push(id);
  }
}
