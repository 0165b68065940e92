import type { Methods } from '../../model/book';
import type { Activity } from '../../model/steps';

/** HTN methods, of which one is done. */
export const oneOf: Activity<Methods> = {
  name: 'oneOf',
  plan: (context, methods) => context.choose(methods),
};
