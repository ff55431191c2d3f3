import { oneOf } from '../maze/one-of';
import { SOLVER_IDS, SOLVERS, type SolverId } from './registry';
import { changedRules, PRESETS, type PresetId, type Rules, rulesFrom } from './rules';

/** A solver with some rules of its own, written as `astar` or `astar?heuristic=euclidean&weight=2`. */
export type Setup = string;

export const RULE_WORDS = {
  ties: {
    usual: "The solver's own",
    first: 'First found',
    last: 'Last found',
    'lower-h': 'Lower h',
    reading: 'Reading order',
  },
  moment: { found: 'When found', taken: 'When taken' },
  heuristic: {
    usual: 'Automatic',
    manhattan: 'Manhattan',
    octile: 'Octile',
    euclidean: 'Euclidean',
    chebyshev: 'Chebyshev',
    zero: 'Zero',
  },
  corners: { avoid: 'Never cut one', cut: 'Cut one wall', squeeze: 'Squeeze between two' },
};

export function setupOf(solver: SolverId, rules: Partial<Rules>): Setup {
  const query = new URLSearchParams(Object.entries(rules).map(([name, value]) => [name, String(value)])).toString();
  return query ? `${solver}?${query}` : solver;
}

/** Throws on a solver or a rule that does not exist. */
export function parseSetup(setup: Setup): { solver: SolverId; rules: Partial<Rules> } {
  const [solver, query] = setup.split('?');
  const rules = Object.fromEntries(
    [...new URLSearchParams(query)].map(([name, text]) => [
      name,
      name === 'weight' ? Number(text) : name === 'diagonals' ? text === 'true' : text,
    ]),
  );
  rulesFrom(rules);
  return { solver: oneOf('The solver', SOLVER_IDS, solver as SolverId), rules };
}

export function isSetup(text: string): boolean {
  try {
    return Boolean(parseSetup(text));
  } catch {
    return false;
  }
}

function describeRule(name: keyof Rules, rules: Rules): string {
  return {
    order: `order ${rules.order}`,
    ties: `ties: ${RULE_WORDS.ties[rules.ties].toLowerCase()}`,
    marking: `marked when ${rules.marking}`,
    goalTest: `stops when ${rules.goalTest}`,
    heuristic: RULE_WORDS.heuristic[rules.heuristic],
    weight: `weight ${rules.weight}`,
    diagonals: rules.diagonals ? 'diagonals' : 'no diagonals',
    corners: `corners: ${RULE_WORDS.corners[rules.corners].toLowerCase()}`,
  }[name];
}

export function nameOfSetup(setup: Setup): string {
  const { solver, rules } = parseSetup(setup);
  const own = (Object.keys(rules) as (keyof Rules)[]).map((name) => describeRule(name, rulesFrom(rules)));
  return [SOLVERS[solver].name, ...own].join(', ');
}

export function presetOf(rules: Rules): PresetId | undefined {
  const course = courseOf(rules);
  return changedRules(rules, PRESETS[course].rules).length === 0 ? course : undefined;
}

/** The course whose own rules all hold here, whatever else was changed. */
export function courseOf(rules: Rules): PresetId {
  const isKept = ({ rules: own }: { rules: Rules }): boolean =>
    changedRules(own).every((name) => rules[name] === own[name]);
  return (Object.keys(PRESETS) as PresetId[]).findLast((id) => isKept(PRESETS[id])) ?? 'default';
}

/** How the rules differ from ours, in a few words. Empty if they do not. */
export function summariseRules(rules: Rules): string {
  const course = courseOf(rules);
  const changes = changedRules(rules, PRESETS[course].rules).map((name) => describeRule(name, rules));
  return [...(course === 'default' ? [] : [`${PRESETS[course].name} rules`]), ...changes].join(', ');
}
