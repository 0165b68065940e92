import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { applyPatches, type Changes, type Snapshot } from 'taskwright';
import type { Reply, Request } from './messages';

/** A read-only copy of a simulation that runs in another thread. After the first snapshot, only patches cross over. */
export class Mirror {
  private constructor(
    private readonly worker: Worker,
    private readonly inbox: AsyncIterator<[Reply]>,
    public state: Snapshot,
  ) {}

  static async open(): Promise<Mirror> {
    const worker = new Worker(await bundledWorker(), { eval: true });
    const inbox = on(worker, 'message');
    const [first]: [Snapshot] = (await inbox.next()).value;
    return new Mirror(worker, inbox as AsyncIterator<[Reply]>, first);
  }

  /** Resolves once `state` shows the result. Requests may overlap; they are answered in order. */
  async send(request: Request): Promise<Changes> {
    this.worker.postMessage(request);
    const [reply]: [Reply] = (await this.inbox.next()).value;
    if ('error' in reply) throw new Error(reply.error);
    this.state = applyPatches(this.state, reply.patches);
    return reply;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

/** A worker cannot load TypeScript, so it is given a bundle, as it would be in a browser. */
async function bundledWorker(): Promise<string> {
  const entry = fileURLToPath(new URL('worker.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, platform: 'node', write: false });
  return outputFiles[0].text;
}
