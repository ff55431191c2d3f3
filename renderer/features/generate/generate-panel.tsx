import type { ReactNode } from 'react';
import { GENERATORS } from '../../../shared/generators/registry';
import { useApp, useAppStore, useField } from '../../state/context';
import { Checkbox } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider, SizeAndSeed } from '../../ui/maze-fields';

export function GeneratePanel(): ReactNode {
  const store = useAppStore();
  const generator = useApp((state) => state.settings.generator);
  const watchCarving = useField('watchCarving');
  const run = (): void => store.getState().mode.generate?.(store.getState());
  function setWatching(isOn: boolean): void {
    watchCarving.onChange(isOn);
    store.getState().modeChanged();
  }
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
        <Checkbox label="Watch the carving" value={watchCarving.value} onChange={setWatching} />
        <button type="button" className="button primary" onClick={run}>
          Generate
        </button>
      </section>
    </>
  );
}
