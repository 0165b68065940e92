import { Hamlet } from './hamlet';

const FRAME = 1 / 60;
const FIRE_AT = 2;

const hamlet = new Hamlet();
const { sim } = hamlet;

function log(text: string): void {
  console.log(`${sim.time.toFixed(2).padStart(6)} s  ${text}`);
}

sim.on('state', ({ agent, to, at }) => log(`${agent} is ${to} at ${at.map((value) => value.toFixed(1)).join(', ')}`));
sim.on('job', ({ job, to }) => to === 'complete' && log(`${job} is built`));

while (sim.time < FIRE_AT) hamlet.frame(FRAME);
log('the near pile burns, and both walks to it are called off');
sim.remove('near-pile');
while (hamlet.isBusy) hamlet.frame(FRAME);

console.log(`${sim.jobs('complete').length} huts stand after ${sim.time.toFixed(1)} s.`);
