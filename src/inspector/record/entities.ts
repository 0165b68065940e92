import type { Position } from '../../model/definitions';
import type { SimulationEvent } from '../../model/events';
import { sameData } from '../../model/input/values';
import type { EntityView } from '../../model/views';
import type { Queries } from '../../simulation/api';
import type { Doing, History, Look } from '../recording';
import { extend, newTrack } from '../track';
import { Ground } from './ground';
import { doingOf, lookOf } from './looks';

/** Keeps the history of agents and things, by reading each one again when an event touches it. */
export class EntityLog {
  readonly agents = new Map<string, History<Doing>>();
  readonly things = new Map<string, History<Look>>();
  private readonly ground: Ground;

  constructor(private readonly simulation: Queries) {
    this.ground = new Ground(simulation.map() !== undefined);
    for (const views of [simulation.agents(), simulation.elements(), simulation.nodes(), simulation.stacks()]) {
      for (const view of views) this.note(view.id, view);
    }
  }

  read(id: string | null): void {
    if (id !== null) this.note(id, this.simulation.get(id));
  }

  /** No event names the stacks that a closing cell pushed aside. */
  readStacksNear(at: Position): void {
    for (const id of this.ground.near(at)) this.read(id);
  }

  /**
   * A transfer does not name the stack that its units were split from or merged into. Those nearby are read until the
   * ground's gain, or loss, is accounted for.
   */
  readStacksMoved({ stack, item, at }: SimulationEvent<'transfer'>, gain: number): void {
    // Units that were split off and taken away are a new stack, which the map never shows.
    const wasOrIsLoose = gain > 0 || this.ground.unitsIn(stack) > 0;
    let unexplained = wasOrIsLoose ? gain - this.readGain(stack) : gain;
    if (unexplained === 0) return;
    for (const id of this.ground.near(at, item)) {
      unexplained -= this.readGain(id);
      if (unexplained === 0) return;
    }
  }

  private readGain(id: string): number {
    const before = this.ground.unitsIn(id);
    this.read(id);
    return this.ground.unitsIn(id) - before;
  }

  private note(id: string, view: EntityView | undefined): void {
    this.write(this.agents, id, view?.type === 'agent' ? doingOf(view) : null);
    this.write(this.things, id, view && view.type !== 'agent' ? lookOf(view) : null);
    this.ground.note(id, view);
  }

  private write<Value>(histories: Map<string, History<Value>>, id: string, value: Value | null): void {
    const known = histories.get(id);
    if (sameData(known?.values.at(-1) ?? null, value)) return;
    const history = known ?? { id, ...newTrack<Value | null>() };
    histories.set(id, history);
    extend(history, this.simulation.time, value);
  }
}
