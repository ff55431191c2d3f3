import './worksheet.css';
import { memo, type ReactNode, useEffect } from 'react';
import { GENERATORS } from '../../../shared/generators/registry';
import type { Size } from '../../../shared/maze/maze';
import { formatSize } from '../../../shared/maze/words';
import { useApp, useAppStore } from '../../state/context';
import { makeWorksheet, puzzleOrderOf, useWorksheets } from './worksheet-actions';

/** The part of a page that holds mazes, in millimetres: near enough for both papers. */
const ROOM = { width: 180, height: 235 };

const LONG_TITLE = 50;

/** The number of columns that lets the mazes be largest. */
function columnsFor(perPage: number, { rows, cols }: Size): number {
  const scaleWith = (columns: number): number =>
    Math.min(ROOM.width / columns / cols, ROOM.height / Math.ceil(perPage / columns) / rows);
  return [1, 2, 3, 4].reduce((best, columns) => (scaleWith(columns) > scaleWith(best) ? columns : best));
}

const Drawing = memo(
  ({ svg, alt }: { svg: string; alt: string }): ReactNode => (
    <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />
  ),
);

/** The preview is the very pages that are printed. */
export function WorksheetStage(): ReactNode {
  const store = useAppStore();
  const { worksheet, firstSeedText } = useWorksheets();
  const wished = useApp((state) => JSON.stringify(puzzleOrderOf(state.settings, firstSeedText)));
  const { sheetTitle: title, sheetPerPage: perPage, sheetPaper: paper } = useApp((state) => state.settings);
  const isStale = wished !== JSON.stringify(worksheet?.order);
  useEffect(() => {
    if (isStale && wished) void makeWorksheet(store.getState());
    else store.getState().cancel('worksheet');
  }, [store, isStale, wished]);
  if (!worksheet) return null;

  const { order, puzzles } = worksheet;
  const columns = columnsFor(perPage, order.size);
  const grid = {
    gridTemplate: `repeat(${Math.ceil(perPage / columns)}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
  };
  const groups = Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, page) =>
    puzzles.slice(page * perPage, (page + 1) * perPage),
  );
  const pages = [false, true].flatMap((isKey) => groups.map((group) => ({ isKey, group })));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="pages" aria-label="Preview" aria-busy={isStale} tabIndex={0}>
      {pages.map(({ isKey, group }, page) => (
        <article key={`${isKey}-${group[0].number}`} className={`page ${paper.toLowerCase()}`}>
          <div className="page-head">
            <h2 className={title.length > LONG_TITLE ? 'long' : undefined}>{title}</h2>
            {isKey ? <strong>Answer key</strong> : <span className="name-line">Name</span>}
          </div>
          <div className="puzzles" style={grid}>
            {group.map(({ number, seed, mazeSvg, answerSvg }) => (
              <figure key={number}>
                <figcaption>
                  <strong>Maze {number}</strong> seed {seed}
                </figcaption>
                <Drawing
                  svg={isKey ? answerSvg : mazeSvg}
                  alt={isKey ? `Answer to maze ${number}` : `Puzzle ${number}`}
                />
              </figure>
            ))}
          </div>
          <div className="page-foot">
            <span>
              Find the way from S to E · {GENERATORS[order.generator].name} generator · {formatSize(order.size)}
            </span>
            <span>
              Page {page + 1} of {pages.length}
            </span>
          </div>
        </article>
      ))}
    </section>
  );
}
