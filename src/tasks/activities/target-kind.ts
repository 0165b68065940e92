import type { Activity } from '../../model/steps';

/** The target is that element, resource or item. */
export const targetKind: Activity<string> = {
  name: 'targetKind',
  plan: (context, kind) => context.stage.needTargetKind(kind),
};
