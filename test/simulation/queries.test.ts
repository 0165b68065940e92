import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { colony, wallBook } from '../../bench/workloads/colony';

const away = ({ at }, [x, y]) => Math.sqrt((at[0] - x) ** 2 + (at[1] - y) ** 2);
const ids = (views) => views.map(({ id }) => id).sort();

test('within and nearest agree with a look at everything, while agents walk and stacks are reserved', () => {
  const sim = createSimulation({ book: defineBook(wallBook), ...colony(10) });
  sim.update({ id: sim.stacks()[0].id, forbidden: true });
  for (let time = 0; time < 300; time += 7) {
    sim.run(time);
    const lying = sim.stacks().filter(({ holder }) => holder === null);
    const all = [...sim.agents(), ...sim.elements(), ...lying];
    for (const centre of [[time % 60, 30], sim.get('a3').at, lying[0].at]) {
      const found = sim.within(centre, 6);
      const distances = found.map((view) => away(view, centre));
      expect(ids(found)).toEqual(ids(all.filter((view) => away(view, centre) <= 6)));
      expect(distances).toEqual([...distances].sort((a, b) => a - b));
      const boards = lying.filter(({ item }) => item === 'board');
      expect(sim.nearest('board', centre)).toEqual(boards.sort((a, b) => away(a, centre) - away(b, centre))[0]);
    }
  }
});
