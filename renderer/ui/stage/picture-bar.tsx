import { TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { culpritsOf } from '../../canvas/shot';
import { closeIn } from '../../canvas/viewpoint';
import { FILE_COMMANDS } from '../../state/commands/file-commands';
import { useApp, useAppStore } from '../../state/context';
import { doubtsOf } from '../../state/runs/run';
import { CommandButton } from '../command-button';
import { ExportButton } from '../export-button';
import { Checkbox } from '../fields';
import { useSpoken } from '../spoken';

/** In CSS pixels a corridor. A break in a pen's stroke is much smaller than a wall of a grid. */
const CLOSE_UP = { grid: 24, 'free-form': 60 };

/** For a maze that was read from a picture: what is doubtful about it, and the ways to check. */
export function PictureBar(): ReactNode {
  const store = useAppStore();
  const doc = useApp((state) => state.doc);
  const showsWalls = useApp((state) => !state.showsPicture);
  const review = useApp((state) => state.reviewReading);
  const text = useApp((state) =>
    doubtsOf(state)
      .map((doubt) => doubt.text)
      .join(' '),
  );
  const hasCulprit = useApp((state) => culpritsOf(doubtsOf(state)).length > 0);
  const shown = useRef({ text: '', turn: 0 });
  const picture = doc.reading?.picture;
  const pdf = doc.source && 'bytes' in doc.source ? doc.source.pdf : undefined;
  useSpoken(text);
  if (!picture) return null;

  const closeUp = CLOSE_UP[picture.kind] / picture.corridor;
  function showNextPlace(): void {
    const places = culpritsOf(doubtsOf(store.getState()));
    const turn = shown.current.text === text ? shown.current.turn + 1 : 0;
    shown.current = { text, turn };
    closeIn(doc, places[turn % places.length], closeUp);
  }
  return (
    <>
      {text && (
        <div className="doubt" role="note">
          <TriangleAlert />
          <span>{text}</span>
          {hasCulprit && (
            <button type="button" className="button" onClick={showNextPlace}>
              Show me
            </button>
          )}
          <button
            type="button"
            className="button icon"
            aria-label="Dismiss"
            title="Dismiss"
            onClick={() => store.setState({ doc: { ...doc, isTrusted: true } })}
          >
            <X />
          </button>
        </div>
      )}
      <div className="picture-bar">
        <Checkbox
          label="Show the walls as read"
          value={showsWalls}
          onChange={(isOn) => store.setState({ showsPicture: !isOn })}
        />
        <div>
          {doc.choices.picture?.at && (
            <button type="button" className="button quiet" onClick={() => review({ page: doc.choices.page })}>
              Other Mazes…
            </button>
          )}
          {pdf && pdf.pageCount > 1 && (
            <button type="button" className="button quiet" onClick={() => review()}>
              Page {pdf.page} of {pdf.pageCount}…
            </button>
          )}
          <CommandButton command={FILE_COMMANDS.review} kind="quiet" />
          <ExportButton kind="quiet" />
        </div>
      </div>
    </>
  );
}
