import { expect, onTestFinished, test, vi } from 'vitest';
import { Hamlet } from '../../examples/ecs/hamlet';
import { Mud, Position, Walk } from '../../examples/ecs/traits';

function newHamlet() {
  const hamlet = new Hamlet();
  onTestFinished(() => hamlet.world.destroy());
  return hamlet;
}

function play(hamlet, until = 300, eachFrame = () => {}) {
  while (hamlet.isBusy && hamlet.sim.time < until) {
    hamlet.frame(1 / 60);
    eachFrame();
  }
  return hamlet.sim.time;
}

test('the huts get built, and Taskwright always has each agent where the ECS put it', () => {
  const hamlet = newHamlet();
  play(hamlet, 300, () => {
    for (const { id, at } of hamlet.sim.agents()) {
      const { x, y } = hamlet.bodyOf(id).get(Position);
      expect(at).toEqual([x, y]);
    }
  });
  expect(hamlet.sim.elements().map(({ kind }) => kind)).toEqual(['hut', 'hut', 'hut']);
  expect(hamlet.sim.report()).toMatchObject({ items: { board: 12 }, reserved: 0 });
});

test('mud that only the ECS knows of slows the work', () => {
  const dry = newHamlet();
  for (const puddle of dry.world.query(Mud)) puddle.destroy();
  expect(play(newHamlet())).toBeGreaterThan(play(dry));
});

test('a walk that is called off stops, and the next starts from there', () => {
  const hamlet = newHamlet();
  play(hamlet, 2);
  const { x, y } = hamlet.bodyOf('ada').get(Position);
  hamlet.sim.remove('near-pile');
  expect(hamlet.world.query(Walk)).toHaveLength(0);
  hamlet.sim.tick(0);
  const { path } = hamlet.sim.get('ada');
  expect([path[0], path.at(-1)]).toEqual([
    [x, y],
    [15, 5],
  ]);
});

test('the program tells its story to the end', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import('../../examples/ecs/main');
  expect(log.mock.lastCall[0]).toMatch(/^3 huts stand/);
});
