import type { Recording } from '../recording';
import { element } from './dom';
import { heading } from './heading';
import { jobsPanel } from './jobs/panel';
import { agentsPanel } from './lanes/agents';
import { stockPanel } from './lanes/stock';
import { mapPanel } from './map/panel';
import { spentPanel } from './spent';
import { onThemeChange } from './theme';
import { transport } from './transport';
import { View } from './view';

const HINTS =
  'K plays and pauses. Comma and full stop step between changes. In the map or a chart, + and − or Ctrl and the wheel zoom, 0 shows all, and the arrows move.';

function unpack(base64: string): Promise<Recording> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function show(recording: Recording): void {
  const view = new View(recording);
  const panels = [mapPanel(view), jobsPanel(view), agentsPanel(view), stockPanel(view), spentPanel(recording)];
  document.title = `${recording.title} · Taskwright`;
  document.body.replaceChildren(
    heading(recording),
    transport(view),
    element('main', {}, ...panels),
    element('footer', { class: 'note' }, HINTS),
  );
  onThemeChange(() => view.redraw());
}

unpack(document.getElementById('recording')?.textContent ?? '')
  .then(show)
  .catch((error) =>
    document.body.replaceChildren(element('p', { class: 'empty' }, `The replay cannot be opened: ${error}`)),
  );
