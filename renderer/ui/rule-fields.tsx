import type { ReactNode } from 'react';
import { describeOrder, NEIGHBOUR_ORDERS } from '../../shared/solvers/neighbour-order';
import { PRESETS, type PresetId, type Rules } from '../../shared/solvers/rules';
import { presetOf, RULE_WORDS } from '../../shared/study/setup';
import { Checkbox, type Options, optionsOf, Picker, Slider } from './fields';

const PRESET_OPTIONS = Object.entries(PRESETS).map(([id, { name }]) => [id, name]) as [PresetId, string][];
const ORDERS: Options<string> = NEIGHBOUR_ORDERS.map((order) => [order, describeOrder(order)]);

/** Every rule of a search. */
export function RuleFields({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }): ReactNode {
  const field = <Name extends keyof Rules>(name: Name): { value: Rules[Name]; onChange(value: Rules[Name]): void } => ({
    value: rules[name],
    onChange: (value) => onChange({ ...rules, [name]: value }),
  });
  const preset = presetOf(rules);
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
          disabled={!rules.diagonals}
        />
      </div>
    </>
  );
}
