import type { ReactNode } from 'react';
import { GENERATORS } from '../../../shared/generators/registry';
import { useApp, useField } from '../../state/context';
import { Checkbox } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider, SizeAndSeed } from '../../ui/maze-fields';

export function GeneratePanel(): ReactNode {
  const { generator, loops, terrain, watchCarving } = useApp((state) => state.settings);
  const generate = useApp((state) => state.generate);
  const run = (): void => void generate(generator, { loops, terrain, watch: watchCarving });
  return (
    <>
      <section>
        <GeneratorPicker setting="generator" />
        <p className="about-text">{GENERATORS[generator].about}</p>
      </section>
      <section>
        <SizeAndSeed onEnter={run} />
        <LoopsSlider setting="loops" />
        <Checkbox label="Terrain" {...useField('terrain')} />
        <Checkbox label="Watch the carving" {...useField('watchCarving')} />
        <button type="button" className="button primary" onClick={run}>
          Generate
        </button>
      </section>
    </>
  );
}
