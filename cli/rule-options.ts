import type { Command } from 'commander';
import { SOLVER_IDS, type SolverId } from '../shared/solvers/registry';
import {
  DEFAULT_RULES,
  MAX_WEIGHT,
  PRESETS,
  type PresetId,
  RULE_CHOICES,
  type Rules,
  rulesFrom,
} from '../shared/solvers/rules';
import { choice, numberFrom } from './options';

export interface RuleFlags extends Partial<Rules> {
  solver: SolverId;
  rules?: PresetId;
}

export function withMoveOptions(command: Command): Command {
  return command
    .option('--diagonals', 'allow diagonal moves')
    .addOption(choice('--corners <rule>', 'whether a diagonal move may pass a wall', RULE_CHOICES.corners));
}

export function withSearchOptions(command: Command, solver?: SolverId): Command {
  return command
    .optionsGroup('The search:')
    .addOption(choice('--solver <id>', 'the solver', SOLVER_IDS, solver))
    .addOption(choice('--rules <preset>', "a course's rules, which the options below change", Object.keys(PRESETS)))
    .option('--order <initials>', 'the neighbour order, such as URDL', (text) => text.toUpperCase())
    .addOption(choice('--ties <rule>', 'which of two equals is taken first', RULE_CHOICES.ties))
    .addOption(choice('--marking <when>', 'when a square is marked', RULE_CHOICES.marking))
    .addOption(choice('--goal-test <when>', 'when the end is noticed', RULE_CHOICES.goalTest))
    .addOption(choice('--heuristic <name>', 'the heuristic', RULE_CHOICES.heuristic))
    .option('--weight <number>', 'what A* multiplies the heuristic by', numberFrom(0, MAX_WEIGHT, false));
}

/** `usual` holds where the flags name no preset. */
export function rulesOf(flags: Partial<RuleFlags>, usual?: Rules): Rules {
  const given = Object.entries(flags).filter(([name]) => name in DEFAULT_RULES);
  const rules = rulesFrom({ ...rulesFrom(flags.rules ?? usual), ...Object.fromEntries(given) });
  if (flags.corners && !rules.diagonals) throw new Error('--corners needs --diagonals.');
  return rules;
}
