import type { Book } from '../../model/book';
import type { Position } from '../../model/definitions';
import type { Additions, EntityDefinition, WorldDefinition } from '../../model/world-definitions';
import { traitsOf } from '../../tasks/traits';
import type { Scenario } from '../scenario';
import type { Dice } from './dice';

export type List = keyof Additions;

export const LISTS: readonly List[] = ['agents', 'stacks', 'sites', 'elements', 'nodes'];

const OPEN_GROUND = 10;

function rowsOf(map: WorldDefinition['map']): readonly string[] | undefined {
  return typeof map === 'string' ? map.trim().split(/\s+/) : map;
}

/** Who and what a scenario has so far, for the rest of it to refer to. */
export class Cast {
  readonly members: Record<List, EntityDefinition[]> = { agents: [], stacks: [], sites: [], elements: [], nodes: [] };
  readonly jobs: string[];
  readonly orders: string[];
  readonly paused: string[] = [];
  /** The tasks that new jobs are for. */
  tasks: readonly string[];
  readonly book: Book;
  readonly map: readonly string[] | undefined;
  readonly types: readonly string[];
  /** Whether places, factions, owners and forbidden things come up. */
  divided = true;
  private readonly taken = new Set<string>();

  constructor(
    { book, world = {}, jobs = [], orders = [], script = [] }: Scenario,
    /** Where the `data` of new members comes from. */
    readonly models: Additions = world,
  ) {
    this.book = book;
    this.map = rowsOf(world.map);
    this.types = [...new Set(['general', 'hauling', ...[...book.tasks.values()].flatMap(({ type }) => type ?? [])])];
    const posted = jobs.flatMap(({ task }) => (typeof task === 'string' ? task : []));
    this.tasks = posted.length > 0 ? posted : [...book.tasks.keys()];
    this.jobs = jobs.flatMap(({ id }) => id ?? []);
    this.orders = orders.flatMap(({ id }) => id ?? []);
    for (const list of LISTS) this.members[list] = [...(world[list] ?? [])];
    const scripted = script.flatMap(({ add, post, order }) => [
      post,
      order,
      ...LISTS.flatMap<unknown>((list) => add?.[list]),
    ]);
    for (const named of [...jobs, ...orders, ...Object.values(this.members).flat(), ...scripted])
      this.taken.add((named as EntityDefinition | undefined)?.id ?? '');
  }

  newId(stem: string): string {
    let number = 1;
    while (this.taken.has(`${stem}-${number}`)) number++;
    this.taken.add(`${stem}-${number}`);
    return `${stem}-${number}`;
  }

  ids(...lists: List[]): string[] {
    return lists.flatMap((list) => this.members[list].flatMap(({ id }) => id ?? []));
  }

  position(dice: Dice): Position {
    const [width, height] = this.map ? [this.map[0].length, this.map.length] : [OPEN_GROUND, OPEN_GROUND];
    return [dice.between(0, width - 1), dice.between(0, height - 1)];
  }

  /** Roughly how many seconds one of the tasks takes, with its fetching. */
  span(dice: Dice): number {
    const task = this.book.tasks.get(dice.pick(this.tasks) ?? '');
    return 3 * OPEN_GROUND + (task ? Math.ceil(traitsOf([], task).work) : 0);
  }
}
