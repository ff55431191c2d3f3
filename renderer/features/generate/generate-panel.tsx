import { Circle, Hexagon, Square, Triangle } from 'lucide-react';
import type { ReactNode } from 'react';
import { END_PLACES } from '../../../shared/generators/ends';
import { generatorProblem } from '../../../shared/generators/generate';
import { GENERATORS } from '../../../shared/generators/registry';
import { parseSize, SHAPE_IDS, SHAPES } from '../../../shared/maze/shapes';
import { plural } from '../../../shared/maze/words';
import { OUTLINE_IDS } from '../../../shared/outlines/built-in-outlines';
import { pickFiles } from '../../host/pick-files';
import { useApp, useAppStore, useField } from '../../state/context';
import type { Settings } from '../../state/settings';
import { DifficultyLine } from '../../ui/difficulty-line';
import { ExportButton } from '../../ui/export-button';
import { Checkbox, type Options, optionsOf, Picker, TextBox, Tools } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider, SizeAndSeed } from '../../ui/maze-fields';
import { outlineChoice, takeSilhouette, useSilhouette } from './outlines';

const SHAPE_ICONS = { square: Square, round: Circle, hex: Hexagon, triangle: Triangle };
const SHAPE_CHOICES = SHAPE_IDS.map((id) => [id, SHAPES[id].shortName] as const);
const OUTLINES: Options<Settings['outline']> = [
  ['none', 'None'],
  ...OUTLINE_IDS.map((id) => [id, id[0].toUpperCase() + id.slice(1)] as const),
  ['word', 'A word…'],
  ['picture', 'A picture…'],
];

export function GeneratePanel(): ReactNode {
  const store = useAppStore();
  const settings = useApp((state) => state.settings);
  const silhouette = useSilhouette();
  const [watchCarving, outlineField, word] = [useField('watchCarving'), useField('outline'), useField('word')];
  const { generator, shape } = settings;
  const outline = outlineChoice(settings);
  const problem = generatorProblem(generator, shape, outline !== 'none');
  const size = parseSize(settings[SHAPES[shape].sizing.box], shape);
  const run = (): void => store.getState().mode.generate?.(store.getState());
  function setWatching(isOn: boolean): void {
    watchCarving.onChange(isOn);
    store.getState().modeChanged();
  }
  async function choosePicture(): Promise<void> {
    const [file] = await pickFiles(false);
    if (file) await takeSilhouette(store.getState(), file);
  }

  return (
    <>
      <section>
        <Tools label="Shape" {...useField('shape')} options={SHAPE_CHOICES} icons={SHAPE_ICONS} />
        <GeneratorPicker {...useField('generator')} />
        <p className={problem ? 'field-problem' : 'about-text'}>{problem ?? GENERATORS[generator].about}</p>
      </section>
      <section>
        <SizeAndSeed onEnter={run} shape={shape} />
        {'size' in size && (
          <p className="about-text hint">
            {outline === 'none' ? plural(SHAPES[shape].cellCount(size.size), 'cell') : 'The outline sets the width.'}
          </p>
        )}
        <div className="row">
          <Picker
            label="Outline"
            {...outlineField}
            value={outline}
            options={OUTLINES}
            disabled={!SHAPES[shape].takesOutline}
          />
          <Picker label="Ends" {...useField('ends')} options={optionsOf(END_PLACES)} />
        </div>
        {outline === 'word' && <TextBox label="Word" {...word} onEnter={run} />}
        {outline === 'picture' && (
          <button type="button" className="button" onClick={choosePicture}>
            <span className="cut-short">{silhouette?.name ?? 'Choose or drop a silhouette…'}</span>
          </button>
        )}
        <LoopsSlider setting="loops" />
        <div className="wrapping">
          <Checkbox label="Terrain" {...useField('terrain')} />
          <Checkbox label="Watch the carving" value={watchCarving.value} onChange={setWatching} />
        </div>
        <div className="row">
          <button type="button" className="button primary" disabled={problem !== null} onClick={run}>
            Generate
          </button>
          <ExportButton />
        </div>
        <DifficultyLine />
      </section>
    </>
  );
}
