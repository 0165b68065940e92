import { parentPort } from 'node:worker_threads';
import { createSimulation, InputError } from 'taskwright';
import type { Message, Request } from './messages';
import { setup } from './setup';

const sim = createSimulation(setup);

function send(message: Message): void {
  parentPort?.postMessage(message);
}

function obey(request: Request): void {
  if (request.type === 'tick') sim.tick(request.seconds);
  else if (request.type === 'post') sim.post(request.job);
  else sim.cancel(request.id);
}

send(sim.snapshot());

parentPort?.on('message', (request: Request) => {
  try {
    obey(request);
    send(sim.patches());
  } catch (error) {
    // Bad input has changed nothing, so the worker can go on.
    if (!(error instanceof InputError)) throw error;
    send({ error: error.message });
  }
});
