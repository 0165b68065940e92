import type { AgentView } from 'taskwright';
import { activityOf } from '../activity';
import { ITEMS } from '../art/items';
import { type Drawing, Pen } from '../art/pen';
import { head } from '../art/people';
import { GOODS } from '../book';
import type { Colony } from '../colony';
import type { Looks } from '../valley';
import { byId, element, fill } from './dom';
import { inspect } from './inspector';

/** Builds the stock counts and the roster, and returns a function that brings them and the inspector up to date. */
export function createSidebar(colony: Colony): () => void {
  const rows = [
    ...GOODS.map((item) => stockRow(colony, item)),
    ...colony.sim.agents().map((agent) => rosterRow(colony, agent)),
  ];
  return () => {
    const seconds = Math.floor(colony.sim.time);
    byId('clock').textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    for (const show of rows) show();
    fill(byId('inspector'), inspect(colony));
  };
}

function stockRow(colony: Colony, item: string): () => void {
  const count = element('b');
  byId('stock').append(element('li', icon(ITEMS[item], 0), count, element('small', item)));
  return () => {
    count.textContent = String(colony.sim.report().items[item] ?? 0);
  };
}

function rosterRow(colony: Colony, { id, data }: AgentView<Looks>): () => void {
  const state = element('small');
  const button = element('button', data && icon(head(data, false), 19), element('b', id), state);
  button.addEventListener('click', () => {
    colony.selected = id;
  });
  byId('roster').append(button);
  return () => {
    const agent = colony.sim.get(id);
    if (agent?.type === 'agent') state.textContent = activityOf(colony.sim, agent).label;
    button.ariaPressed = String(colony.selected === id);
  };
}

function icon(draw: Drawing, drop: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 56, height: 56 });
  const context = canvas.getContext('2d');
  context?.scale(2, 2);
  if (context) new Pen(context).at(14, 14 + drop, draw);
  return canvas;
}
