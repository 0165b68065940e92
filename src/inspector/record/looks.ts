import type { Position } from '../../model/definitions';
import type { AgentView, Counts, ElementView, NodeView, StackView } from '../../model/views';
import type { Doing, Look } from '../recording';

// Digits that no screen can show would be most of a page's size.
function rounded(at: Position): Position {
  return at.map((value) => Math.round(value * 1000) / 1000) as unknown as Position;
}

function listed(counts: Counts): string {
  let text = '';
  for (const item in counts) text += `${text && ', '}${counts[item]} ${item}`;
  return text;
}

export function doingOf({ alive, state, place, job, at, path, since, until, holding }: AgentView): Doing {
  const corners = path.length > 0 ? path : [at];
  return {
    state: alive ? state : 'dead',
    place,
    job,
    path: corners.map(rounded),
    since,
    until,
    holding: listed(holding),
  };
}

export function lookOf(view: StackView | ElementView | NodeView): Look | null {
  const look = (shape: Look['shape'], label: string, ...notes: string[]): Look => ({
    shape,
    place: view.place,
    at: rounded(view.at),
    label,
    notes: [...view.modifiers, view.forbidden ? 'forbidden' : '', ...notes].filter(Boolean).join(', '),
  });
  if (view.type === 'stack') return view.holder === null ? look('stack', `${view.quantity} ${view.item}`) : null;
  if (view.type === 'node') return look('node', view.kind, view.stock === null ? '' : `${view.stock} left`);
  const contents = listed(view.holding);
  const shape = view.kind === null ? 'site' : 'element';
  return look(shape, view.kind ?? view.id, view.visuals.at(-1) ?? '', contents && `holds ${contents}`);
}
