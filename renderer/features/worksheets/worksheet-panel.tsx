import type { ReactNode } from 'react';
import { MAX_PUZZLES } from '../../../shared/export/worksheet';
import { useApp, useAppStore, useField } from '../../state/context';
import { PER_PAGE } from '../../state/settings';
import { Picker, TextBox } from '../../ui/fields';
import { GeneratorPicker, WALL_STYLES } from '../../ui/maze-fields';
import { parseCount, problemOf } from '../../ui/parse-count';
import { parsePuzzleSize, printWorksheet, puzzleOrderOf, useWorksheets } from './worksheet-actions';

export function WorksheetPanel(): ReactNode {
  const store = useAppStore();
  const size = useField('sheetSize');
  const count = useField('sheetCount');
  const firstSeed = useWorksheets((state) => state.firstSeedText);
  const isReady = useApp((state) => puzzleOrderOf(state.settings, firstSeed) !== null);
  const { host } = store.getState();
  return (
    <>
      <section>
        <TextBox label="Title" {...useField('sheetTitle')} />
        <GeneratorPicker setting="sheetGenerator" />
        <div className="row">
          <TextBox label="HEIGHT,WIDTH" {...size} problem={problemOf(parsePuzzleSize(size.value))} />
          <TextBox
            label="First seed"
            value={firstSeed}
            placeholder="1"
            onChange={(firstSeedText) => useWorksheets.setState({ firstSeedText })}
          />
        </div>
        <div className="row">
          <TextBox label="How many" {...count} problem={problemOf(parseCount(count.value, MAX_PUZZLES))} />
          <Picker
            label="Per page"
            {...useField('sheetPerPage')}
            options={PER_PAGE.map((each) => [each, String(each)] as const)}
          />
        </div>
        <div className="row">
          <Picker label="Walls" {...useField('sheetStyle')} options={WALL_STYLES} />
          <Picker
            label="Paper"
            {...useField('sheetPaper')}
            options={(['A4', 'Letter'] as const).map((each) => [each, each] as const)}
          />
        </div>
      </section>
      <section>
        {host.desktop && (
          <button
            type="button"
            className="button primary"
            disabled={!isReady}
            onClick={() => printWorksheet(store.getState(), 'pdf')}
          >
            Save PDF…
          </button>
        )}
        <button
          type="button"
          className={host.desktop ? 'button' : 'button primary'}
          disabled={!isReady}
          onClick={() => printWorksheet(store.getState(), 'printer')}
        >
          {host.desktop ? 'Print…' : 'Print or save PDF…'}
        </button>
        <p className="about-text">
          The answer keys follow on pages of their own. A size counts the walls too, and is rounded up to an odd one.
        </p>
      </section>
    </>
  );
}
