import type { Wait } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Unattended time. */
export const wait: Activity<Wait> = {
  name: 'wait',
  plan: (context, params) => context.stage.wait(params),
};
