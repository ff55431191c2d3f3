import './worksheet.css';
import { RefreshCw, X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import type { Item } from '../../../shared/drawing/drawing';
import { toCanvas } from '../../../shared/drawing/to-canvas';
import type { Paper } from '../../../shared/printing/paper';
import { useApp, useAppStore } from '../../state/context';
import { useBook } from './book';
import { isMade, refreshPuzzles, swapOrRemove, wantedPuzzles, wereStopped } from './puzzles';
import { followPicture, planOf, restoreWorksheets, useWorksheets } from './worksheet-state';

/** To stop the mazes under way costs a new worker, so typing must rest first. */
const REST_MS = 200;

/** The preview is the very pages that are printed. */
export function WorksheetStage(): ReactNode {
  const store = useAppStore();
  const { usesOpenMaze, addedMazes } = useWorksheets();
  const settings = useApp((state) => state.settings);
  const plan = planOf({ settings });
  const wanted = wantedPuzzles(store.getState());
  const isBusy = !isMade(wanted);
  const awaited = isBusy && JSON.stringify(wanted);

  const doc = useApp((state) => state.doc);
  const revision = useApp((state) => state.revision);
  useLayoutEffect(() => followPicture({ doc, revision, settings }), [doc, revision, settings]);

  useEffect(() => {
    if (!awaited) return;
    const refresh = (): unknown => restoreWorksheets(store.getState()).then(() => refreshPuzzles(store.getState()));
    const timer = setTimeout(refresh, store.getState().tasks.worksheet ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [store, awaited]);

  const book = useBook();
  const isStopped = useApp(wereStopped);
  if (isStopped)
    return (
      <div className="empty">
        <p>The mazes were not made.</p>
        <button type="button" className="button" onClick={() => refreshPuzzles(store.getState())}>
          Make the mazes
        </button>
      </div>
    );
  if (!book) return null;
  if ('problem' in book) {
    // With no pages to show, an added maze that is too large could not be taken out from its own.
    const added = usesOpenMaze ? undefined : addedMazes[settings.printing].at(-1);
    return (
      <div className="empty">
        <p>{book.problem}</p>
        {added && (
          <button type="button" className="button" onClick={() => swapOrRemove(store.getState(), added)}>
            Take out the last maze added
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      {book.note && <p className="prompt">{book.note}</p>}
      <section
        className={plan.isBound ? 'pages bound' : 'pages'}
        aria-label="Preview"
        aria-busy={isBusy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
      >
        {book.pages
          .map((draw, index) => ({ draw, number: index + 1 }))
          .map(({ draw, number }) => (
            <Page key={number} number={number} paper={book.paper} draw={draw}>
              {(usesOpenMaze ? [] : book.mazesOn[number - 1]).map(({ index, slot }) => {
                const puzzle = book.puzzles[index];
                const [doing, Icon] =
                  puzzle.seed === null ? (['Take out', X] as const) : (['Swap', RefreshCw] as const);
                const style = {
                  right: `${100 - (100 * slot.right) / book.paper.width}%`,
                  top: `${(100 * slot.top) / book.paper.height}%`,
                };
                return (
                  <button
                    key={index}
                    type="button"
                    className="button"
                    style={style}
                    aria-label={`${doing} maze ${index + 1}`}
                    onClick={() => swapOrRemove(store.getState(), puzzle)}
                  >
                    <Icon />
                    <span className="not-by-touch">{doing}</span>
                  </button>
                );
              })}
            </Page>
          ))}
      </section>
    </>
  );
}

/** It holds pixels only while it is near the screen. */
function Page({
  number,
  paper,
  draw,
  children,
}: {
  number: number;
  paper: Paper;
  draw(): Item[];
  children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    function paint(entries: IntersectionObserverEntry[]): void {
      const scale = entries.at(-1)?.isIntersecting
        ? (canvas.clientWidth * Math.max(2, devicePixelRatio)) / paper.width
        : 0;
      Object.assign(canvas, { width: paper.width * scale, height: paper.height * scale });
      if (scale === 0) return;
      const items = draw();
      toCanvas(canvas.getContext('2d') as CanvasRenderingContext2D, items, { x: 0, y: 0, scale });
      canvas.ariaLabel = [
        `Page ${number}:`,
        ...items.flatMap((item) => (item.kind === 'text' ? [item.text] : [])),
      ].join(' ');
    }
    const observer = new IntersectionObserver(paint, { root: canvas.closest('.pages'), rootMargin: '50%' });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [number, paper, draw]);
  return (
    <div className="page" style={{ aspectRatio: paper.width / paper.height }}>
      <canvas ref={ref} role="img" aria-label={`Page ${number}`} />
      {children}
    </div>
  );
}
