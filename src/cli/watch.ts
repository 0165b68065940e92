import { existsSync, type FSWatcher, lstatSync, readlinkSync, realpathSync, statSync, watch } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ExitStatus } from './invocation';
import type { Terminal } from './terminal';

// One save is often several events.
const SETTLE_MS = 80;

/** Watches folders and not files, because many editors save by replacing the file. */
class Changes {
  private readonly paths = new Set<string>();
  private readonly watchers = new Map<string, FSWatcher>();

  constructor(private readonly onChange: () => void) {}

  add(path: string): void {
    let full = resolve(path);
    while (!existsSync(dirname(full))) full = dirname(full);
    if (this.paths.has(full)) return;
    this.paths.add(full);
    // An edit to a linked file shows only in the folder that it is really in.
    if (lstatSync(full, { throwIfNoEntry: false })?.isSymbolicLink())
      this.add(resolve(realpathSync(dirname(full)), readlinkSync(full)));
    const folder = statSync(full, { throwIfNoEntry: false })?.isDirectory() ? full : dirname(full);
    if (this.watchers.has(folder)) return;
    const watcher = watch(folder, (event, name) => {
      const entryCameOrWent = event === 'rename' && this.paths.has(folder);
      if (name === null || entryCameOrWent || this.paths.has(join(folder, name))) this.onChange();
    });
    this.watchers.set(folder, watcher.on('error', this.onChange));
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
  }
}

/** Repeats `attempt` whenever a file or folder that it read changes, until the terminal's signal ends it. */
export async function repeatOnChange(
  attempt: (onRead: (path: string) => void) => Promise<ExitStatus>,
  terminal: Terminal,
): Promise<ExitStatus> {
  let wake = (): void => {};
  terminal.signal?.addEventListener('abort', () => wake());
  for (;;) {
    const changed = new Promise<void>((resume) => {
      wake = resume;
    });
    const changes = new Changes(wake);
    const status = await attempt((path) => changes.add(path));
    terminal.printError('Watching for changes. Press Ctrl+C to stop.');
    if (!terminal.signal?.aborted) await changed;
    changes.close();
    if (terminal.signal?.aborted) return status;
    await setTimeout(SETTLE_MS);
    terminal.print('');
  }
}
