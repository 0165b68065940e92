import type { Work } from '../../model/book';
import type { Duration, Table } from '../../model/definitions';
import { NO_ENTRIES } from '../../model/input/checker';
import { table } from '../../model/input/containers';
import { formatDuration } from '../../model/input/duration';
import { about, defined, type Empty, form } from '../../model/input/forms';
import { amount, duration, name } from '../../model/input/leaves';
import type { Step } from '../../model/steps';
import { defineActivity } from '../activity';

export function work<const Skill extends string = never, const Restores extends Table<number> = Empty>(
  duration: Duration,
  options?: { readonly skill?: Skill; readonly restores?: Restores },
): { readonly work: Duration; readonly skill?: NoInfer<Skill>; readonly restores?: NoInfer<Restores> } {
  return defined({ work: duration, ...options });
}

/** Ends the stage. */
export const workActivity = defineActivity({
  name: 'work',
  plan: ({ stage }, params: Work) => stage.endWithWork(params),
  forms: form(
    { work: about(duration, 'Works for this long, which ends the stage.') },
    {
      skill: about(name('skill'), 'The skill that it trains. Default: those that the stage checks.'),
      restores: about(table('need', amount), 'Needs that are refilled evenly during the work, each by an amount.'),
    },
    ({ book, check }, given) => ({
      seconds: given.work,
      skill: check.find('skill', book.skills, given.skill, 'skill'),
      restores: check.findKeys('need', book.needs, given.restores, 'restores'),
    }),
  ),
  label: ({ seconds }) => `work ${formatDuration(seconds)}`,
  save({ seconds, skill, restores }) {
    const amounts = Object.fromEntries([...restores].map(([{ name }, amount]) => [name, amount]));
    return work(seconds, { skill: skill?.name, restores: amounts });
  },
  addTraits(traits, { seconds, skill }) {
    traits.work += seconds;
    traits.endsStage = true;
    if (skill) traits.trains.add(skill);
  },
});

export function plainWork(seconds: number): Step<Work> {
  return { activity: workActivity, params: { seconds, skill: undefined, restores: NO_ENTRIES } };
}
