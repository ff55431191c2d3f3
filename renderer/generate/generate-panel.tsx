import type { ReactNode } from 'react';
import { GENERATORS } from '../../shared/generators/registry';
import { Tick } from '../controls/fields';
import { GeneratorPicker, LoopsSlider, SizeAndSeed } from '../controls/maze-fields';
import { useApp, useField } from '../store/context';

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
        <Tick label="Terrain" {...useField('terrain')} />
        <Tick label="Watch the carving" {...useField('watchCarving')} />
        <button type="button" className="button primary" onClick={run}>
          Generate
        </button>
      </section>
    </>
  );
}
