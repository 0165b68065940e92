import type Phaser from 'phaser';
import type { AgentView, Position, Simulation } from 'taskwright';
import { type Activity, activityOf } from '../activity';
import { picture, SHARPNESS } from '../art/atlas';
import { ITEMS } from '../art/items';
import { TILE } from '../art/pen';
import { body, boot, footShadow, head } from '../art/people';
import { SCENERY } from '../art/scenery';
import { GOODS } from '../book';
import type { Looks } from '../valley';

type Image = Phaser.GameObjects.Image;

const ABOVE_ALL = 100;
const TAG_COLOURS = { idling: 0x6f7a72, going: 0x3b78b5, picking: 0x8a63b8, delivering: 0x8a63b8, working: 0xc4622d };

/** One colonist and the tag over their head. Poses follow game time, so they stop in a pause. */
export class Colonist {
  private readonly figure: Phaser.GameObjects.Container;
  private readonly tag: Phaser.GameObjects.Graphics;
  private readonly label: Phaser.GameObjects.Text;
  private boots: Image[] = [];
  private tool: Image | undefined;
  private outfit = '';

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly looks: Looks,
  ) {
    this.figure = scene.add.container();
    this.tag = scene.add.graphics().setDepth(ABOVE_ALL);
    const style = {
      fontFamily: 'system-ui, Arial, sans-serif',
      fontSize: 12,
      fontStyle: 'bold',
      resolution: SHARPNESS,
    };
    this.label = scene.add.text(0, 0, '', style).setOrigin(0.5).setDepth(ABOVE_ALL);
  }

  show(sim: Simulation, agent: AgentView): void {
    const activity = activityOf(sim, agent);
    this.dress(agent, activity);
    this.pose(agent, activity, sim.time);
    this.showTag(agent, activity, sim.time);
  }

  private dress({ id, holding }: AgentView, { task, tool }: Activity): void {
    const asleep = task === 'sleep';
    const load = task ? undefined : GOODS.find((item) => holding[item]);
    const outfit = String([asleep, load, tool]);
    if (outfit === this.outfit) return;
    this.outfit = outfit;
    const { scene, figure, looks } = this;
    const face = picture(scene, `${id} head ${asleep}`, head(looks, asleep));
    figure.removeAll(true);
    this.boots = asleep ? [] : [-3.5, 3.5].map((x) => picture(scene, 'boot', boot).setX(x));
    this.tool = tool ? picture(scene, tool, ITEMS[tool]).setPosition(10, -3) : undefined;
    if (asleep) figure.add([face.setY(6), picture(scene, 'blanket', SCENERY.blanket)]);
    else figure.add([picture(scene, 'shadow', footShadow), ...this.boots, picture(scene, id, body(looks)), face]);
    if (load) figure.add(picture(scene, load, ITEMS[load]).setPosition(5, -3));
    if (this.tool) figure.add(this.tool);
  }

  private pose({ at, state }: AgentView, activity: Activity, time: number): void {
    const { figure } = this;
    const [across, down] = stanceOf(at, activity);
    const x = at[0] * TILE + across;
    const stride = state === 'going' ? Math.sin(time * 14) : 0;
    const stoop = state === 'picking' || state === 'delivering';
    if (state === 'working') figure.scaleX = activity.on === 'wall' && across < 0 ? -1 : 1;
    else if (state === 'going' && Math.abs(x - figure.x) > 0.01) figure.scaleX = Math.sign(x - figure.x);
    figure.setPosition(x, at[1] * TILE + down - Math.abs(stride) * 2).setDepth(at[1] + 0.1);
    figure.rotation = stoop ? 0.3 * figure.scaleX : 0;
    for (const [side, foot] of this.boots.entries()) foot.rotation = stride * (side ? 0.5 : -0.5);
    this.tool?.setRotation(0.7 + 0.7 * Math.sin(time * 10));
  }

  private showTag({ state, since, until }: AgentView, { label }: Activity, time: number): void {
    const [x, y] = [this.figure.x, this.figure.y - 43];
    const width = this.label.setText(label).setPosition(x, y).width + 14;
    this.tag
      .clear()
      .fillStyle(TAG_COLOURS[state])
      .fillRoundedRect(x - width / 2, y - 9, width, 18, 9);
    if (state !== 'working' || until === null) return;
    this.tag.fillStyle(0x33262a, 0.5).fillRect(x - 15, y - 15, 30, 4);
    this.tag.fillStyle(0xffe27a).fillRect(x - 15, y - 15, (30 * (time - since)) / (until - since), 4);
  }
}

/** How far from the middle of their tile a worker is drawn: up against a wall, or beside anything else. */
function stanceOf([x, y]: Position, { on, target }: Activity): Position {
  if (on === 'wall' && target) return [(target[0] - x) * 22, (target[1] - y) * 12];
  return [on === 'tile' ? -20 : 0, 0];
}
