import type { Work } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Work: ends the stage. */
export const work: Activity<Work> = {
  name: 'work',
  plan: (context, params) => context.stage.work(params),
};
