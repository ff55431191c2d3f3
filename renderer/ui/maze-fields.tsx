import { type ReactNode, useState } from 'react';
import type { WallStyle } from '../../shared/export/drawing';
import { GENERATOR_IDS, GENERATORS } from '../../shared/generators/registry';
import { parseSize } from '../../shared/maze/size';
import { SOLVER_IDS, SOLVERS, type SolverId } from '../../shared/solvers/registry';
import { useApp, useAppStore, useField } from '../state/context';
import { Checkbox, type Options, Picker, Slider, TextBox } from './fields';
import { problemOf } from './parse-count';

export const WALL_STYLES: Options<WallStyle> = [
  ['blocks', 'Blocks'],
  ['thin', 'Thin lines'],
];

export function SizeBox({ onEnter }: { onEnter(): void }): ReactNode {
  const size = useField('size');
  const refusals = useApp((state) => state.sizeRefusals);
  const [refusalsBefore] = useState(refusals);
  return (
    <TextBox
      label="HEIGHT,WIDTH"
      {...size}
      problem={problemOf(parseSize(size.value))}
      onEnter={onEnter}
      focusCount={refusals - refusalsBefore}
    />
  );
}

export function SizeAndSeed({ onEnter }: { onEnter(): void }): ReactNode {
  const store = useAppStore();
  const seedText = useApp((state) => state.seedText);
  return (
    <div className="row">
      <SizeBox onEnter={onEnter} />
      <TextBox
        label="Seed"
        value={seedText}
        onChange={(text) => store.setState({ seedText: text })}
        placeholder="random"
        onEnter={onEnter}
      />
    </div>
  );
}

export function GeneratorPicker({
  setting,
}: {
  setting: 'generator' | 'experimentGenerator' | 'sheetGenerator';
}): ReactNode {
  return (
    <Picker
      label="Generator"
      {...useField(setting)}
      options={GENERATOR_IDS.map((id) => [id, GENERATORS[id].name] as const)}
    />
  );
}

export function LoopsSlider({ setting }: { setting: 'loops' | 'experimentLoops' }): ReactNode {
  const loops = useField(setting);
  return (
    <Slider
      label="Loops"
      {...loops}
      range={[0, 100, 5]}
      shown={loops.value === 0 ? 'none' : `${loops.value}% of dead ends`}
    />
  );
}

interface SolverCheckboxesProps {
  value: SolverId[];
  onChange(value: SolverId[]): void;
  legend: string;
  fewest: number;
  most: number;
}

export function SolverCheckboxes({ value, onChange, legend, fewest, most }: SolverCheckboxesProps): ReactNode {
  return (
    <fieldset className="checkboxes">
      <legend>{legend}</legend>
      {SOLVER_IDS.map((id) => (
        <Checkbox
          key={id}
          label={SOLVERS[id].name}
          value={value.includes(id)}
          disabled={value.length === (value.includes(id) ? fewest : most)}
          onChange={(isOn) => onChange(isOn ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}
