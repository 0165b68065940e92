import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ShortMap } from '../../src/model/short-map';
import { distance, pointAt } from '../../src/model/space';
import { Heap } from '../../src/world/heap';
import { APPROACH_WEIGHT, SpatialIndex } from '../../src/world/spatial-index';
import { forAll, listOf, whole } from '../properties/support';

const pointsWithin = (scale) =>
  fc.tuple(whole(-40, 40), whole(-40, 40), whole(0, 1)).map(([x, y, z]) => pointAt(x * scale, y * scale, z * scale));

// Heaps on one spot, within the smallest square, on a grid, and at the limit of coordinates.
const scenes = fc.constantFrom(0, 1e-4, 0.3, 1, 25, 2.5e7).chain((scale) =>
  fc.record({
    points: listOf(pointsWithin(scale), 0, 200),
    dropEvery: whole(1, 4),
    to: pointsWithin(scale),
    from: fc.option(pointsWithin(scale), { nil: undefined }),
    count: whole(1, 20),
    radius: whole(0, 40).map((radius) => radius * scale),
  }),
);

test('the spatial index answers as a scan of everything would, at any scale and after removals', () => {
  forAll(scenes, 300, ({ points, dropEvery, to, from, count, radius }) => {
    const index = new SpatialIndex();
    const things = points.map((at, serial) => ({ at, serial }));
    for (const thing of things) index.add(thing);
    for (const thing of things) if (thing.serial % dropEvery === 0) index.remove(thing);
    for (const thing of things) if (thing.serial % (3 * dropEvery) === 0) index.add(thing);
    const left = things.filter(({ serial }) => serial % dropEvery !== 0 || serial % (3 * dropEvery) === 0);
    const cost = ({ at }) => distance(at, to) + (from ? APPROACH_WEIGHT * distance(at, from) : 0);
    const inside = left.filter(({ at }) => distance(at, to) <= radius);
    expect(index.within(to, radius).sort((a, b) => a.serial - b.serial)).toEqual(inside);
    expect(index.nearest(to, count, undefined, from)).toEqual(left.sort((a, b) => cost(a) - cost(b)).slice(0, count));
  });
});

test('the heap gives what is left in order, whatever was taken out', () => {
  forAll(listOf(fc.tuple(whole(0, 5), whole(0, 3), fc.boolean()), 0, 80), 200, (entries) => {
    const heap = new Heap((a, b) => a.serial < b.serial);
    const items = entries.map(([major, minor, goes], serial) => ({ major, minor, goes, serial, slot: -1 }));
    for (const item of items) heap.push(item, item.major, item.minor);
    for (const item of items) if (item.goes) heap.remove(item);
    const sorted = items.filter(({ goes }) => !goes).sort((a, b) => a.major - b.major || a.minor - b.minor);
    expect(heap.first(({ serial }) => serial % 3 === 0)).toBe(sorted.find(({ serial }) => serial % 3 === 0));
    expect(heap.top(5)).toEqual(sorted.slice(0, 5));
    expect(sorted.map(() => heap.pop())).toEqual(sorted);
    expect(heap.size).toBe(0);
  });
});

test('a short map holds what a Map would, however long it grows', () => {
  forAll(listOf(fc.tuple(whole(0, 40), whole(0, 40)), 0, 80), 200, (entries) => {
    const short = new ShortMap();
    for (const [key, value] of entries) short.set(key, value);
    const map = new Map(entries);
    expect([...short]).toEqual([...map]);
    for (let key = 0; key <= 40; key++) expect(short.get(key)).toBe(map.get(key));
  });
});
