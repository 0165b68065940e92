import type { SkillCheck } from '../../model/book';
import { about, defined, form, leastLevel } from '../../model/input/forms';
import { name } from '../../model/input/leaves';
import type { Reason } from '../../model/reason';
import { defineActivity, withLevel } from '../activity';

export function hasSkill<const Name extends string>(skill: Name, level?: number): { readonly hasSkill: Name } {
  return defined({ hasSkill: skill, level });
}

/** Rules out agents below the level. */
export const hasSkillActivity = defineActivity({
  name: 'hasSkill',
  checksOnly: true,
  plan: ({ stage }, check: SkillCheck) => stage.limitWorkers(check),
  forms: form(
    { hasSkill: about(name('skill'), 'Needs an agent with this skill, at level 1 unless a level is given.') },
    { level: leastLevel },
    ({ book, check }, { hasSkill, level = 1 }) => ({
      skill: check.find('skill', book.skills, hasSkill, 'hasSkill'),
      level,
    }),
  ),
  label: ({ skill, level }) => withLevel(`skill ${skill.name}`, level),
  save: ({ skill, level }) => hasSkill(skill.name, level),
  addTraits(traits, check, certain) {
    traits.skills.push(check);
    if (certain) traits.requiredSkills.push(check);
  },
});

export function skillReason({ skill: { name }, level }: SkillCheck): Reason {
  return { code: 'missing-skill', name, needed: level, message: `It needs someone with ${name} at level ${level}.` };
}
