import type { ModifierCheck } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Has_Modifier: must hold until the stage ends. The job waits if a timer will bring it about. */
export const hasModifier: Activity<ModifierCheck> = {
  name: 'hasModifier',
  plan: (context, check) => context.stage.needModifier(check),
};
