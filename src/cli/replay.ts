import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { formatOf } from '../files/document';
import { Recorder, renderPage } from '../inspector';
import type { Simulation } from '../simulation/api';
import { messageOf } from './report-error';

/** Starts recording for `--html`. Returns a function that writes the page. */
export function startReplay(simulation: Simulation, file: string, out: string): () => void {
  if (formatOf(out)) {
    throw new Error(`--html: "${out}" is named like a book or a scenario; give a name such as replay.html`);
  }
  const recorder = new Recorder(simulation);
  return () => {
    const page = renderPage(recorder.recording(basename(file)));
    try {
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, page);
    } catch (error) {
      throw new Error(`--html: cannot write "${out}": ${messageOf(error)}`);
    }
  };
}
