import {
  createSimulation,
  type ElementView,
  type JobView,
  type Position,
  restoreSimulation,
  type Simulation,
} from 'taskwright';
import { book } from './book';
import { isBuildable, type Looks, valley } from './valley';

export type Tool = 'inspect' | 'wall' | 'remove';

const SAVE_KEY = 'taskwright-colony';

/** The game without its looks: a simulation, and what the player can do to it. */
export class Colony {
  sim: Simulation<Looks> = createSimulation(valley);
  tool: Tool = 'wall';
  speed = 1;
  paused = false;
  selected: string | undefined;
  emergency = false;

  update(seconds: number): void {
    // A tick of no time still lets agents react, so orders given in a pause get their reasons.
    this.sim.tick(this.paused ? 0 : seconds * this.speed);
  }

  /** The wall or the site for one in a cell. */
  wallAt(cell: Position): ElementView<Looks> | undefined {
    return this.sim
      .at(cell)
      .filter((each) => each.type === 'element')
      .find(isWall);
  }

  openJobs(): JobView[] {
    return this.sim.jobs().filter(({ endedAt }) => endedAt === null);
  }

  canPlanWall(cell: Position): boolean {
    return isBuildable(cell) && !this.wallAt(cell);
  }

  planWall(cell: Position): void {
    if (this.canPlanWall(cell)) this.sim.post({ task: 'build-wall', target: cell });
  }

  /** A site goes at once, and its job with it. A finished wall has to be knocked down. */
  removeWall(cell: Position): void {
    const wall = this.wallAt(cell);
    if (!wall) return;
    if (wall.kind === null) this.sim.remove(wall.id);
    else if (!this.openJobs().some(({ target }) => target === wall.id))
      this.sim.post({ task: 'demolish', target: wall.id });
  }

  /** Selects a colonist near the point, or else a thing on its tile. */
  selectAt(point: Position): void {
    const colonist = this.sim.within(point, 0.7).find(({ type }) => type === 'agent');
    const things = this.sim.at(point.map(Math.round)).filter((each) => each.type !== 'stack' || !each.holder);
    this.selected = (colonist ?? things[0])?.id;
  }

  toggleEmergency(): void {
    this.emergency = !this.emergency;
    this.sim.emergency(this.emergency ? ['construction'] : []);
  }

  save(): string {
    localStorage.setItem(SAVE_KEY, JSON.stringify({ simulation: this.sim.save(), emergency: this.emergency }));
    return 'Saved.';
  }

  load(): string {
    const text = localStorage.getItem(SAVE_KEY);
    if (text === null) return 'Nothing has been saved yet.';
    const { simulation, emergency } = JSON.parse(text);
    this.sim = restoreSimulation<Looks>(book, simulation);
    this.emergency = emergency;
    return ['Loaded.', ...this.sim.losses.map(({ message }) => message)].join(' ');
  }
}

export function isWall({ kind }: ElementView): boolean {
  return kind === null || kind === 'wall';
}
