import { applyPatches, type Changes, listRecords, positionAt, type Snapshot } from 'taskwright';
import { Mirror } from './mirror';

const FENCES = 9;

function fencesIn({ jobs }: Snapshot): number {
  return listRecords(jobs).filter(({ origin, status }) => origin === 'posted' && status === 'complete').length;
}

function describe(state: Snapshot): string {
  const agents = listRecords(state.agents).map((agent) =>
    `${agent.id} ${agent.state} at ${positionAt(agent, state.time).map(Math.round)}`.padEnd(25),
  );
  return `${String(state.time).padStart(3)} s  ${fencesIn(state)} fences  ${agents.join('').trimEnd()}`;
}

const sizeOf = (value: unknown): string => `${(JSON.stringify(value).length / 1000).toFixed(1)} kB`;

const mirror = await Mirror.open();
console.log(`The first snapshot is ${sizeOf(mirror.state)}.`);

for (let x = 0; x < FENCES; x++) await mirror.send({ type: 'post', job: { task: 'build-fence', target: [x, 2] } });

const history: Changes[] = [];
while (fencesIn(mirror.state) < FENCES) {
  const changes = await mirror.send({ type: 'tick', seconds: 10 });
  history.push(changes);
  console.log(`${describe(mirror.state).padEnd(92)}${sizeOf(changes.patches)} of patches`);
}
await mirror.close();

const past = history.slice(-5).reduceRight((state, { inverses }) => applyPatches(state, inverses), mirror.state);
console.log(`Five steps back, by the inverses:\n${describe(past)}`);
