import type { ReactNode } from 'react';
import { describeOrder, NEIGHBOUR_ORDERS } from '../../shared/solvers/neighbour-order';
import { DEFAULT_RULES, GRID_RULES, PRESETS, type PresetId, type Rules } from '../../shared/solvers/rules';
import { presetOf, RULE_WORDS } from '../../shared/solvers/setup';
import type { Field } from './fields';
import { Checkbox, type Options, optionsOf, Picker, Slider } from './fields';

const PRESET_OPTIONS = Object.entries(PRESETS).map(([id, { name }]) => [id, name]) as [PresetId, string][];
const ORDERS: Options<string> = NEIGHBOUR_ORDERS.map((order) => [order, describeOrder(order)]);

interface Props {
  rules: Rules;
  /** It is given only what changed. */
  onChange(changes: Partial<Rules>): void;
  /** Those that come with the maze, and cannot be changed. */
  fixed?: Partial<Rules>;
  isForGrid?: boolean;
}

/** Every rule of a search. */
export function RuleFields({ rules, onChange, fixed = {}, isForGrid = true }: Props): ReactNode {
  const isLocked = (name: keyof Rules): boolean =>
    name in fixed || (!isForGrid && GRID_RULES.some((each) => each === name));
  const field = <Name extends keyof Rules>(name: Name): Omit<Field<Rules[Name]>, 'label'> => ({
    value: rules[name],
    onChange: (value) => onChange({ [name]: value }),
    disabled: isLocked(name),
  });
  const preset = presetOf({
    ...rules,
    ...Object.fromEntries(Object.entries(DEFAULT_RULES).filter(([name]) => name in fixed)),
  });
  return (
    <>
      <Picker<PresetId | 'own'>
        label="Course"
        value={preset ?? 'own'}
        onChange={(id) => id !== 'own' && onChange(PRESETS[id].rules)}
        options={preset ? PRESET_OPTIONS : [...PRESET_OPTIONS, ['own', 'Your own rules']]}
      />
      <div className="row">
        <Picker label="Neighbour order" {...field('order')} options={ORDERS} />
        <Picker label="Ties" {...field('ties')} options={optionsOf(RULE_WORDS.ties)} />
        <Picker label="Mark a square" {...field('marking')} options={optionsOf(RULE_WORDS.moment)} />
        <Picker label="Test for the end" {...field('goalTest')} options={optionsOf(RULE_WORDS.moment)} />
        <Picker label="Heuristic" {...field('heuristic')} options={optionsOf(RULE_WORDS.heuristic)} />
        <Slider label="Weight" {...field('weight')} range={[0, 5, 0.1]} shown={`× ${rules.weight}`} />
        <Checkbox label="Diagonal moves" {...field('diagonals')} />
        <Picker
          label="Corners"
          {...field('corners')}
          options={optionsOf(RULE_WORDS.corners)}
          disabled={!rules.diagonals || isLocked('corners')}
        />
      </div>
      {!isForGrid && <p className="about-text">Neighbour order and diagonal moves are for square mazes.</p>}
      {'diagonals' in fixed && (
        <p className="about-text">The scenarios' lengths are for diagonal moves that cut no corner.</p>
      )}
    </>
  );
}
