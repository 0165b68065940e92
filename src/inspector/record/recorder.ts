import type { SimulationEvent } from '../../model/events';
import type { Simulation } from '../../simulation/api';
import type { CellChange, Recording, StockHistory } from '../recording';
import { extend, newTrack } from '../track';
import { EntityLog } from './entities';
import { JobLog } from './jobs';

/** Beyond this, a page would take too long to open. */
const EVENT_LIMIT = 1_000_000;

const GROUND = 'ground';

/** Records a simulation from its start. Make it before time moves. */
export class Recorder {
  private readonly map: string[];
  private readonly cells = newTrack<CellChange>();
  private readonly stock = new Map<string, StockHistory>();
  private readonly entities: EntityLog;
  private readonly jobs: JobLog;
  private stoppedAt: number | undefined;

  constructor(
    private readonly simulation: Simulation,
    eventLimit = EVENT_LIMIT,
  ) {
    this.map = simulation.map() ?? [];
    this.entities = new EntityLog(simulation);
    this.jobs = new JobLog(simulation);
    for (const { item, quantity } of simulation.stacks()) this.count(item, quantity);

    let [heard, latest] = [0, simulation.time];
    const stop = simulation.onAny((event) => {
      // It stops between moments, so that the last one is whole.
      if (++heard > eventLimit && event.time > latest) {
        this.stoppedAt = latest;
        return stop();
      }
      latest = event.time;
      this.hear(event);
    });
  }

  recording(title: string): Recording {
    return {
      title,
      end: this.stoppedAt ?? this.simulation.time,
      cutShort: this.stoppedAt !== undefined,
      map: this.map,
      cells: this.cells,
      agents: [...this.entities.agents.values()],
      things: [...this.entities.things.values()],
      jobs: [...this.jobs.jobs.values()],
      reasons: this.jobs.reasons.values,
      trees: this.jobs.trees.values,
      stock: [...this.stock.values()],
    };
  }

  private hear(event: SimulationEvent): void {
    const { entities, jobs } = this;
    if (event.type === 'job') jobs.hear(event);
    else if (event.type === 'outcome') jobs.read(event.job);
    else if (event.type === 'transfer') this.hearTransfer(event);
    else if (event.type === 'cell') this.hearCell(event);
    else if (event.type === 'state' || event.type === 'died') entities.read(event.agent);
    else if (event.type === 'visual') entities.read(event.target);
    else if (event.type === 'collected') entities.read(event.node);
    else if (event.type === 'updated' && event.entity === 'job') jobs.read(event.id);
    else if ('id' in event) entities.read(event.id);
  }

  private hearTransfer(event: SimulationEvent<'transfer'>): void {
    const { cause, item, quantity, from, to } = event;
    if (from === null) this.count(item, quantity);
    if (to === null) this.count(item, -quantity);
    if (from === GROUND || to === GROUND) this.entities.readStacksMoved(event, to === GROUND ? quantity : -quantity);
    // Whoever has picked or delivered begins something else at once, and is read then.
    const handler = cause === 'picked' ? to : cause === 'delivered' ? from : null;
    for (const holder of [from, to]) if (holder !== GROUND && holder !== handler) this.entities.read(holder);
  }

  private hearCell({ time, at, open }: SimulationEvent<'cell'>): void {
    this.cells.times.push(time);
    this.cells.values.push({ at, open });
    this.entities.readStacksNear(at);
  }

  private count(item: string, change: number): void {
    const history = this.stock.get(item) ?? { item, times: [0], values: [0] };
    this.stock.set(item, history);
    extend(history, this.simulation.time, (history.values.at(-1) ?? 0) + change);
  }
}
