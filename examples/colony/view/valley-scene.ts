import Phaser from 'phaser';
import type { Simulation } from 'taskwright';
import { picture, SHARPNESS } from '../art/atlas';
import { drawGround } from '../art/ground';
import { TILE } from '../art/pen';
import type { Colony } from '../colony';
import { COLUMNS, ROWS } from '../valley';
import { Colonist } from './colonist';
import { Cursor } from './cursor';
import { Things } from './things';

export const VALLEY = { left: -TILE / 2, top: -TILE / 2, width: COLUMNS * TILE, height: ROWS * TILE };

// After a stall or a spell in a hidden tab, the game does not leap ahead.
const LONGEST_FRAME = 0.25;

/** Ticks the simulation once a frame and draws what it finds there. It keeps no game state of its own. */
export class ValleyScene extends Phaser.Scene {
  private readonly things = new Things(this);
  private readonly colonists = new Map<string, Colonist>();
  private cursor: Cursor | undefined;
  private watched: Simulation | undefined;
  private thingsChanged = true;

  constructor(private readonly colony: Colony) {
    super('valley');
  }

  create(): void {
    picture(this, 'ground', drawGround, VALLEY).setDepth(-1);
    this.cameras.main.setZoom(SHARPNESS).centerOn(VALLEY.left + VALLEY.width / 2, VALLEY.top + VALLEY.height / 2);
    this.cursor = new Cursor(this, this.colony);
  }

  override update(): void {
    const { sim } = this.colony;
    if (sim !== this.watched) this.watch(sim);
    this.colony.update(Math.min(this.game.loop.rawDelta / 1000, LONGEST_FRAME));
    if (this.thingsChanged) this.things.show(sim);
    this.thingsChanged = false;
    for (const agent of sim.agents()) {
      if (agent.data && !this.colonists.has(agent.id)) this.colonists.set(agent.id, new Colonist(this, agent.data));
      this.colonists.get(agent.id)?.show(sim, agent);
    }
    this.cursor?.show();
  }

  /** Loading a save gives a new simulation, and listeners are not saved. */
  private watch(sim: Simulation): void {
    this.watched = sim;
    this.thingsChanged = true;
    sim.onAny(() => {
      this.thingsChanged = true;
    });
  }
}
