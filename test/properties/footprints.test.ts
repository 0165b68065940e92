import { restoreSimulation } from 'taskwright';
import { test } from 'vitest';
import { Box } from '../../src/features/grid/box';
import { play, start } from '../../src/testing/play';
import { positionOf } from '../../src/world/travel';
import { anyScenario } from './books';
import { forAllScenarios } from './support';

const MOMENTS = 150;

/** Whoever or whatever a closing cell would overlook, or would find though it has gone. */
function misfiled({ engine }) {
  const { world } = engine.scheduler;
  for (const { grid, agents } of world.places.values()) {
    if (!grid) continue;
    const { agents: whereabouts, stacks: ground } = grid;
    for (const agent of agents) {
      const points = [positionOf(world, agent), ...(agent.walk?.path ?? []), ...agent.route.map(({ at }) => at)];
      if (points.some((at) => !whereabouts.meeting(new Box(at)).includes(agent))) return `${agent.id} is overlooked`;
    }
    const everywhere = new Box({ x: 0, y: 0, z: 0 }).cover({ x: grid.width, y: grid.height, z: 0 });
    if (whereabouts.meeting(everywhere).length !== agents.size) return 'an agent who has left is found';
    const lots = [...world.entities.values()].filter(
      (each) => each.type === 'stack' && !each.holder && each.place.grid,
    );
    const lost = lots.find((lot) => !ground.meeting(new Box(lot.at)).includes(lot));
    if (lost) return `${lost.id} is overlooked`;
    if (ground.meeting(everywhere).length !== lots.length) return 'a stack that has left the ground is found';
  }
}

test('every agent and loose stack on a map is found where it is or is going, after a restore too', () => {
  forAllScenarios(anyScenario({ map: true, most: { agents: 4, script: 16 } }), 30, (scenario) => {
    const simulation = start(scenario);
    let moment = 0;
    for (const _ of play(simulation, scenario)) {
      const fault =
        misfiled(simulation) ??
        (moment === 10 ? misfiled(restoreSimulation(scenario.book, simulation.save())) : undefined);
      if (fault || ++moment > MOMENTS) return fault;
    }
  });
});
