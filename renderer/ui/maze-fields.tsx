import { type ReactNode, useState } from 'react';
import type { WallStyle } from '../../shared/drawing/walls';
import { WALL_STYLES } from '../../shared/drawing/walls';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../shared/generators/registry';
import type { Shape } from '../../shared/maze/maze';
import { useApp, useField } from '../state/context';
import { sizeBoxFor } from '../state/generate-slice';
import type { Field } from './fields';
import { Choice, optionsOf, Picker, problemOf, Slider, TextBox } from './fields';

/** Only a square maze has blocks, so any other shows them as its lines. */
export function LookChoice({
  hasBlocks,
  value,
  onChange,
}: Omit<Field<WallStyle>, 'label'> & { hasBlocks: boolean }): ReactNode {
  const options = optionsOf(WALL_STYLES).filter(([style]) => hasBlocks || style !== 'blocks');
  return (
    <Choice
      label="Look"
      value={value === 'blocks' && !hasBlocks ? 'thin' : value}
      onChange={onChange}
      options={options}
    />
  );
}

interface SizeProps {
  onEnter(): void;
  shape?: Shape;
}

export function SizeBox({ onEnter, shape = 'square' }: SizeProps): ReactNode {
  const settings = useApp((state) => state.settings);
  const { box, label, parsed } = sizeBoxFor(
    settings,
    shape,
    useApp((state) => state.mode),
  );
  const size = useField(box);
  const refusals = useApp((state) => state.sizeRefusals);
  const [refusalsBefore] = useState(refusals);
  return (
    <TextBox
      label={label}
      {...size}
      problem={problemOf(parsed)}
      onEnter={onEnter}
      focusCount={refusals - refusalsBefore}
    />
  );
}

export function SizeAndSeed({ onEnter, shape }: SizeProps): ReactNode {
  const typeSeed = useApp((state) => state.typeSeed);
  const seedText = useApp((state) => state.seedText);
  return (
    <div className="row">
      <SizeBox onEnter={onEnter} shape={shape} />
      <TextBox label="Seed" value={seedText} onChange={typeSeed} placeholder="random" onEnter={onEnter} />
    </div>
  );
}

export function GeneratorPicker(field: { value: GeneratorId; onChange(id: GeneratorId): void }): ReactNode {
  return (
    <Picker label="Generator" {...field} options={GENERATOR_IDS.map((id) => [id, GENERATORS[id].name] as const)} />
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
