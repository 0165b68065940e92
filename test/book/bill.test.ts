import { expect, test } from 'vitest';
import { bill, defineBook } from '../../src/book';
import { fullBook } from './samples';

const recipe = (inputs, outputs) => ({
  auto: true,
  steps: [...Object.entries(inputs).map(([has, quantity]) => ({ has, quantity })), { work: 1 }],
  outcomes: Object.entries(outputs).map(([produce, quantity]) => ({ produce, quantity })),
});
const bookOf = (items, tasks) =>
  defineBook({ items: Object.fromEntries(items.split(' ').map((name) => [name, {}])), tasks });

test('a bill follows auto tasks and resources, counting yields', () => {
  expect(bill(defineBook(fullBook), 'rack', 2)).toEqual({
    materials: { log: 4 },
    tools: { blade: { quantity: 1, level: 2 } },
    skills: { carpentry: 1 },
    facilities: { bench: 1 },
    work: 35,
    wait: 15,
    leftovers: { log: 1, board: 1 },
    steps: [
      { task: 'tree', harvest: true, times: 2 },
      { task: 'saw', harvest: false, times: 3 },
      { task: 'rack', harvest: false, times: 2 },
    ],
  });
});

test('by-products are used before more is made', () => {
  const book = bookOf('cow meat hide feast', {
    butcher: recipe({ cow: 1 }, { meat: 4, hide: 1 }),
    cook: recipe({ meat: 8, hide: 1 }, { feast: 1 }),
  });
  expect(bill(book, 'feast')).toMatchObject({ materials: { cow: 2 }, leftovers: { hide: 1 }, work: 3 });
});

test('the recipes with the least work are used, and by-products are counted in choosing them', () => {
  const book = bookOf('crude heavy gas', {
    distil: recipe({ crude: 1 }, { gas: 2 }),
    refine: recipe({ crude: 1 }, { gas: 1, heavy: 10 }),
    crack: recipe({ heavy: 10 }, { gas: 9 }),
  });
  expect([2, 100].map((quantity) => bill(book, 'gas', quantity).work)).toEqual([1, 20]);
});

test('a way out of a cycle is preferred to going round it', () => {
  const book = bookOf('ore ingot block', {
    unpack: recipe({ block: 1 }, { ingot: 9 }),
    pack: recipe({ ingot: 9 }, { block: 1 }),
    smelt: recipe({ ore: 1 }, { ingot: 1 }),
  });
  expect(bill(book, 'block').materials).toEqual({ ore: 9 });
});

test('in a closed cycle the unpacked item is the raw one', () => {
  const book = bookOf('bale wheat bread', {
    pack: recipe({ wheat: 9 }, { bale: 1 }),
    unpack: recipe({ bale: 1 }, { wheat: 9 }),
    bake: recipe({ wheat: 3 }, { bread: 1 }),
  });
  expect(['bread', 'bale', 'wheat'].map((item) => bill(book, item).materials)).toEqual([
    { wheat: 3 },
    { wheat: 9 },
    { wheat: 1 },
  ]);
});

test('a cycle that gains needs its seed', () => {
  const book = bookOf('seed wheat', { farm: recipe({ seed: 1 }, { seed: 2, wheat: 1 }) });
  expect(bill(book, 'wheat')).toMatchObject({ materials: { seed: 1 }, leftovers: { seed: 2 } });
});

test('a recursive first method goes round once', () => {
  const book = bookOf('x', { dig: { steps: [{ oneOf: [{ steps: [{ work: 2 }, { do: 'dig' }] }, { has: 'x' }] }] } });
  expect(bill(book, 'dig')).toMatchObject({ materials: { x: 1 }, work: 2 });
});

test('a chain 10,000 deep is followed to its end', () => {
  const names = Array.from({ length: 10_001 }, (_, n) => `i${n}`);
  const tasks = Object.fromEntries(
    names.slice(1).map((name, n) => [`make-${n}`, recipe({ [name]: 1 }, { [names[n]]: 1 })]),
  );
  expect(bill(bookOf(names.join(' '), tasks), 'i0', 3)).toMatchObject({ materials: { i10000: 3 }, work: 30_000 });
});

test('odd names are counted, and bad arguments refused', () => {
  const book = bookOf('__proto__ board', {});
  expect(Object.entries(bill(book, '__proto__', 2).materials)).toEqual([['__proto__', 2]]);
  expect(() => bill(book, 'bord')).toThrow('unknown task or item "bord"; did you mean "board"?');
  expect(() => bill(book, 'board', 0.5)).toThrow('quantity: expected a whole number');
});
