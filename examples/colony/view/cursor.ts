import type Phaser from 'phaser';
import type { Position } from 'taskwright';
import { TILE } from '../art/pen';
import type { Colony } from '../colony';

const OVER_THINGS = 50;

/** Turns clicks and drags into orders, and marks what they would touch and what is selected. */
export class Cursor {
  private readonly marks: Phaser.GameObjects.Graphics;
  private anchor: Position | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly colony: Colony,
  ) {
    this.marks = scene.add.graphics().setDepth(OVER_THINGS);
    scene.input.on('pointerdown', () => {
      this.anchor = this.cell;
    });
    scene.input.on('pointerup', () => this.release());
    scene.input.on('pointerupoutside', () => {
      this.anchor = undefined;
    });
  }

  show(): void {
    const { marks, colony } = this;
    marks.clear();
    for (const cell of this.scene.input.isOver && this.scene.input.activePointer.moveTime > 0 ? this.cells() : []) {
      const harmful = colony.tool === 'remove' || (colony.tool === 'wall' && !colony.canPlanWall(cell));
      marks.fillStyle(harmful && (this.anchor || colony.tool === 'remove') ? 0xe0405a : 0xffffff, 0.4);
      marks.fillRoundedRect(cell[0] * TILE - 22, cell[1] * TILE - 22, 44, 44, 6);
    }
    const selected = colony.selected === undefined ? undefined : colony.sim.get(colony.selected);
    if (!selected) return;
    const [x, y] = selected.at;
    marks.lineStyle(3, 0xfff3b0).strokeRoundedRect(x * TILE - 26, y * TILE - 34, 52, 58, 10);
    if (selected.type !== 'agent' || selected.path.length === 0) return;
    const [goalX, goalY] = selected.path[selected.path.length - 1];
    marks.strokeEllipse(goalX * TILE, goalY * TILE + 10, 26, 13);
  }

  /** In tiles. */
  private get point(): Position {
    const { x, y } = this.scene.input.activePointer;
    const world = this.scene.cameras.main.getWorldPoint(x, y);
    return [world.x / TILE, world.y / TILE];
  }

  private get cell(): Position {
    return this.point.map((value) => Math.max(0, Math.round(value)));
  }

  /** Walls go round the edge of the dragged rectangle; removal takes all of it. */
  private cells(): Position[] {
    const { cell, colony } = this;
    const corner = colony.tool === 'inspect' ? cell : (this.anchor ?? cell);
    const [columns, rows] = [0, 1].map((axis) => span(corner[axis], cell[axis]));
    const onEdge = ([x, y]: Position): boolean => [corner, cell].some((end) => end[0] === x || end[1] === y);
    const area = rows.flatMap((y) => columns.map((x) => [x, y]));
    return colony.tool === 'wall' ? area.filter(onEdge) : area;
  }

  private release(): void {
    const { colony } = this;
    if (!this.anchor) return;
    const cells = this.cells();
    this.anchor = undefined;
    if (colony.tool === 'remove') {
      for (const cell of cells) colony.removeWall(cell);
      return;
    }
    // A click on something inspects it, even with the wall tool in hand.
    if (cells.length === 1) colony.selectAt(this.point);
    if (colony.tool === 'wall' && (cells.length > 1 || !colony.selected))
      for (const cell of cells) colony.planWall(cell);
  }
}

function span(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}
