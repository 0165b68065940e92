import type { Demand } from '../../model/book';
import type { Activity, Step } from '../../model/steps';
import type { Rounds } from '../runs';
import { type Draft, newDraft } from './draft';
import { needItems } from './items';
import type { JobSearch } from './job-search';
import { Projection } from './projection';
import { close } from './seal';

// Runs whose turn is far off are not planned one by one. One round is, to show that it can be done, and a single stage
// then takes and gives as much as all the others would.

/** Does some steps of a chain several times over. A chain never begins with this. */
export const rounds: Activity<Rounds> = {
  name: 'rounds',
  plan(context, { steps, times }): boolean {
    const search = context as JobSearch;
    // The first round includes the walk to its work place, so a plan that is shown takes its times from the second.
    const first = search.request.depth === 'full' && times > 2 ? steps : [];
    search.push([{ activity: sample, params: { steps, times: first.length > 0 ? times - 1 : times } }]);
    return search.push(first);
  },
};

export function repeated(steps: readonly Step[], times: number): readonly Step[] {
  return times > 1 ? [{ activity: rounds, params: { steps, times } }] : times === 1 ? steps : [];
}

const sample: Activity<Rounds> = {
  name: 'sample',
  plan(context, { steps, times }): boolean {
    const search = context as JobSearch;
    return search.push([...steps, { activity: repeat, params: { from: search.stages.length, times: times - 1 } }]);
  },
};

const repeat: Activity<NonNullable<Draft['repeats']>> = {
  name: 'repeat',
  plan(context, repeats): boolean {
    const search = context as JobSearch;
    const { from, times } = repeats;
    const samples = search.stages.slice(from);
    const draft = newDraft(search.stages.length, samples[0].owner, samples[0].added, undefined);
    draft.repeats = repeats;
    draft.opensAt = search.clock;
    draft.centre = samples[0].centre;
    draft.span = times * samples.reduce((sum, { span }) => sum + span, 0);
    // What one round gives may serve the next, so the products come first.
    const projection = new Projection(search, draft);
    for (const { item, level, amount } of samples.flatMap(({ made }) => made))
      projection.addItems({ item, level, quantity: times * amount, chance: 1, intoHands: false });
    const taken = new Map<Demand, number>();
    for (const { demand, quantity } of samples.flatMap(({ takes }) => takes))
      if (demand.consume && quantity > 0) taken.set(demand, (taken.get(demand) ?? 0) + quantity);
    for (const [demand, units] of taken)
      if (!needItems(search, draft, { ...demand, quantity: times * units, onAgent: false })) return false;
    close(search, draft);
    return true;
  },
};
