import { expect, test } from 'vitest';
import { colony } from '../../bench/workloads/colony';
import { roomsColony } from '../../bench/workloads/rooms';
import { specialised, textbook } from '../../bench/yardsticks/index';
import { GridMap } from '../../src/features/grid/grid-map';
import { toPoint } from '../../src/model/space';

test('the yardsticks still give the figures that the route targets are set against', () => {
  const figures = [textbook, specialised].map((play) => Object.values(play(colony(100))).map(Math.round));
  expect(figures).toEqual([
    [1490, 172_303],
    [686, 60_961],
  ]);
});

test('every wall of the map workload can be built last, and none stands on an agent or a stack', () => {
  const { map, sites, agents, stacks } = roomsColony(1000).world;
  const grid = new GridMap(map);
  const reached = (point) => grid.reachable(toPoint([0, 0]), point);
  expect(sites.filter(({ at }) => grid.setOpen(toPoint(at), false))).toHaveLength(10_000);
  expect(sites.filter(({ at }) => !grid.sides(toPoint(at)).some(reached))).toEqual([]);
  expect([...agents, ...stacks].filter(({ at }) => !reached(toPoint(at)))).toEqual([]);
});
