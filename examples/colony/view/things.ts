import type Phaser from 'phaser';
import type { ElementView, NodeView, Position, Simulation, StackView } from 'taskwright';
import { LARGE, picture } from '../art/atlas';
import { ITEMS } from '../art/items';
import { type Drawing, type Pen, TILE } from '../art/pen';
import { SCENERY, TREES } from '../art/scenery';
import { stageOf, wall } from '../art/walls';
import { isWall } from '../colony';

interface Look {
  /** Equal for things that look alike. */
  readonly key: string;
  readonly at: Position;
  readonly draw: Drawing;
  /** In tiles. Colonists and things are drawn in order of `y`, with this added. */
  readonly lift: number;
}

const FLAT = -0.9;

/** Keeps one image for each thing on the ground. */
export class Things {
  private readonly images = new Map<string, Phaser.GameObjects.Image>();

  constructor(private readonly scene: Phaser.Scene) {}

  show(sim: Simulation): void {
    const elements = sim.elements();
    const walls = new Set(elements.filter(isWall).map(({ at }) => String(at)));
    const looks = [
      ...elements.map((element) => (isWall(element) ? wallLook(element, walls) : furnitureLook(element))),
      ...sim.nodes().map(nodeLook),
      ...sim
        .stacks()
        .filter(({ holder }) => !holder)
        .map(stackLook),
    ];
    const wanted = new Map(looks.map((look) => [`${look.key} at ${look.at}`, look]));
    for (const [name, image] of this.images) {
      if (wanted.has(name)) continue;
      image.destroy();
      this.images.delete(name);
    }
    for (const [name, { key, at, draw, lift }] of wanted) {
      if (this.images.has(name)) continue;
      const [x, y] = at;
      this.images.set(
        name,
        picture(this.scene, key, draw, LARGE)
          .setPosition(x * TILE, y * TILE)
          .setDepth(y + lift),
      );
    }
  }
}

function wallLook(element: ElementView, walls: ReadonlySet<string>): Look {
  const { at } = element;
  const beside = (across: number, down: number): boolean => walls.has(String([at[0] + across, at[1] + down]));
  const joins = { north: beside(0, -1), east: beside(1, 0), south: beside(0, 1), west: beside(-1, 0) };
  const stage = stageOf(element);
  return {
    key: `wall ${stage} ${Object.values(joins)}`,
    at,
    draw: wall(stage, joins),
    lift: stage === 'planned' ? FLAT : 0,
  };
}

function furnitureLook({ kind, at, holding }: ElementView): Look {
  const contents = Object.entries(holding).map(([item, units]) => [item, Math.min(4, Math.ceil(units / 3))] as const);
  const draw = (pen: Pen): void => {
    SCENERY[String(kind)](pen);
    for (const [row, [item, layers]] of contents.entries())
      pen.at((row - (contents.length - 1) / 2) * 18, kind === 'basket' ? -2 : 6, heap(item, layers));
  };
  return { key: `${kind} ${contents}`, at, draw, lift: kind === 'bed' ? FLAT : 0 };
}

function nodeLook({ kind, at }: NodeView): Look {
  if (kind !== 'tree') return { key: kind, at, draw: SCENERY[kind], lift: FLAT };
  const variety = (at[0] * 3 + at[1] * 7) % TREES.length;
  return { key: `tree ${variety}`, at, draw: TREES[variety], lift: 0 };
}

function stackLook({ item, quantity, at }: StackView): Look {
  const layers = Math.min(3, quantity);
  return {
    key: `${item} x${layers}`,
    at,
    draw: (pen) => pen.shadow(4, 20, 12).at(4, 16, heap(item, layers)),
    lift: 0.05,
  };
}

function heap(item: string, layers: number): Drawing {
  return (pen) => {
    for (let layer = 0; layer < layers; layer++) {
      const side = layer % 2 ? 1 : -1;
      if (item === 'berries') pen.at(side * 5, -2 * layer, ITEMS[item]);
      else pen.at(side * 1.5, -5 * layer, ITEMS[item]);
    }
  };
}
