import { readPosition } from '../../book/read/commands';
import { reject } from '../../model/input-error';
import type { Point } from '../../model/space';
import type { Simulation } from '../../simulation/api';
import type { Feature } from '../../simulation/feature';
import { MAIN, type World } from '../../world/world';
import { setCell } from './changes';
import { TrackingMap } from './tracking-map';

/** Maps of open, closed and slow cells, and the ways across them. */
export const grid: Feature = {
  name: 'grid',
  newGrid: (rows, terrain) => new TrackingMap(rows, terrain),
  setCell: (world, { place, at }, open) => setCell(world, place, at, open),
  methods: ({ engine }): Pick<Simulation, 'open' | 'close' | 'map'> => ({
    open: (cell) => engine.command(({ world }) => changeCell(world, readPosition(cell, ['cell']), true)),
    close: (cell) => engine.command(({ world }) => changeCell(world, readPosition(cell, ['cell']), false)),
    map: () => engine.scheduler.world.foundation.grid?.rows(),
  }),
};

function changeCell(world: World, cell: Point, open: boolean): void {
  const place = world.place(MAIN);
  if (!place.grid) reject([], 'cells can only be opened and closed in a world that has a map');
  const { width, height } = place.grid;
  const inside = (value: number, size: number): boolean => Math.round(value) >= 0 && Math.round(value) < size;
  if (!inside(cell.x, width) || !inside(cell.y, height))
    reject(['cell'], `[${cell.x}, ${cell.y}] is outside the ${width} by ${height} map`);
  setCell(world, place, cell, open);
}
