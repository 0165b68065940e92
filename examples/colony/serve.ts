import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

/** Serves the game to this computer only, on a free port. It is bundled in memory, afresh for each reload. */
export async function serveColony(): Promise<Server> {
  const bundler = await context({
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    entryPoints: ['index.html', 'style.css', 'main.ts'],
    loader: { '.html': 'copy' },
    bundle: true,
    outdir: 'public',
    write: false,
  });
  const { port } = await bundler.serve({ host: '127.0.0.1' });
  return { url: `http://127.0.0.1:${port}/`, stop: () => bundler.dispose() };
}
