import type { SkillCheck } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Has_Skill: rules out agents below the level. */
export const hasSkill: Activity<SkillCheck> = {
  name: 'hasSkill',
  plan: (context, check) => context.stage.needSkill(check),
};
