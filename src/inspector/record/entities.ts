import type { Position } from '../../model/definitions';
import type { EntityView } from '../../model/views';
import type { Queries } from '../../simulation/api';
import type { Doing, History, Look } from '../recording';
import { extend, newTrack } from '../track';
import { doingOf, isSame, lookOf } from './looks';

const OWN_TILE = [[0, 0]];
const TILE_AND_SIDES = [...OWN_TILE, [1, 0], [-1, 0], [0, 1], [0, -1]];

function tileOf(x: number, y: number): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

/** Keeps the history of agents and things, by reading each one again when an event touches it. */
export class EntityLog {
  readonly agents = new Map<string, History<Doing>>();
  readonly things = new Map<string, History<Look>>();
  /** The loose stacks on each tile, with their items. */
  private readonly tiles = new Map<string, Map<string, string>>();
  private readonly reach: number[][];

  constructor(private readonly simulation: Queries) {
    // On a map, a stack in a closed cell is picked from a side.
    this.reach = simulation.map() ? TILE_AND_SIDES : OWN_TILE;
    for (const views of [simulation.agents(), simulation.elements(), simulation.nodes(), simulation.stacks()]) {
      for (const view of views) this.note(view.id, view);
    }
  }

  read(id: string | null): void {
    if (id !== null) this.note(id, this.simulation.get(id));
  }

  /** No event names the stack that units were split from or merged into, or one that a closing cell pushed aside. */
  readStacksNear([x, y]: Position, item?: string): void {
    for (const [across, down] of this.reach) {
      const tile = tileOf(x + across, y + down);
      const stacks = this.tiles.get(tile);
      for (const [id, itsItem] of stacks ?? []) {
        if (item !== undefined && item !== itsItem) continue;
        const view = this.simulation.get(id);
        if (looseTile(view) !== tile) stacks?.delete(id);
        this.note(id, view);
      }
    }
  }

  private note(id: string, view: EntityView | undefined): void {
    this.write(this.agents, id, view?.type === 'agent' ? doingOf(view) : null);
    this.write(this.things, id, view && view.type !== 'agent' ? lookOf(view) : null);
    const tile = looseTile(view);
    if (tile && view?.type === 'stack') this.tiles.set(tile, (this.tiles.get(tile) ?? new Map()).set(id, view.item));
  }

  private write<Value>(histories: Map<string, History<Value>>, id: string, value: Value | null): void {
    const known = histories.get(id);
    if (isSame(known?.values.at(-1) ?? null, value)) return;
    const history = known ?? { id, ...newTrack<Value | null>() };
    histories.set(id, history);
    extend(history, this.simulation.time, value);
  }
}

function looseTile(view: EntityView | undefined): string | undefined {
  return view?.type === 'stack' && view.holder === null ? tileOf(view.at[0], view.at[1]) : undefined;
}
