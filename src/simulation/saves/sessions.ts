import { type Fields, show } from '../../book/values';
import { reject } from '../../model/input-error';
import type { Yard } from '../../scheduler/yard';
import type { Timer } from '../../world/clock';
import type { Loss } from '../api';
import type { Codec } from './codec';

/** What the rows of each shared section are. */
export type Rows = Readonly<Record<string, Codec<unknown>>>;

/** What the codecs share while one save is written. */
export class Saving {
  readonly sections: Record<string, { rows: unknown[]; positions: Map<unknown, number> }> = {};

  constructor(
    readonly yard: Yard,
    readonly rows: Rows,
  ) {}

  section(name: string): Saving['sections'][string] {
    this.sections[name] ??= { rows: [], positions: new Map() };
    return this.sections[name];
  }
}

/** What they share while one is read. */
export class Opening {
  path: (string | number)[] = ['save'];
  readonly timers: Timer[] = [];
  /** Stand-ins for what the book no longer has, each with the name that is missing. */
  readonly ghosts = new Map<unknown, Pick<Loss, 'kind' | 'name'>>();
  /** The ghosts of the book's own entries, by section and name. */
  readonly blanks = new Map<string, unknown>();
  readonly losses: (Loss & { ids: string[] })[] = [];
  private readonly sections: Record<string, { rows: readonly unknown[]; values: unknown[] }> = {};

  /** Set once the header is read: what is being filled, and whether its book differs from the save's. */
  declare yard: Yard;
  revised = false;

  constructor(
    private readonly save: Fields,
    readonly rows: Rows,
  ) {}

  read<Value>(key: string | number, codec: Pick<Codec<Value>, 'load'>, json: unknown, owner?: unknown): Value {
    this.path.push(key);
    const value = codec.load(json, this, owner);
    this.path.pop();
    return value;
  }

  section(name: string): Opening['sections'][string] {
    const rows = this.save[name];
    this.sections[name] ??= Array.isArray(rows)
      ? { rows, values: [] }
      : reject(['save', name], `expected a list, got ${show(rows)}`);
    return this.sections[name];
  }

  fail(message: string): never {
    return reject(this.path, message);
  }

  ghost<Ghost>(ghost: Ghost, kind: Loss['kind'], name: string): Ghost {
    this.ghosts.set(ghost, { kind, name });
    return ghost;
  }

  /** Whether something is a ghost. If so, notes that `id` is the poorer for it. */
  misses(subject: unknown, id?: string): boolean {
    const ghost = this.ghosts.get(subject);
    if (ghost) this.lose(ghost.kind, ghost.name, id, `The ${ghost.kind} "${ghost.name}" is no longer in the book.`);
    return ghost !== undefined;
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
