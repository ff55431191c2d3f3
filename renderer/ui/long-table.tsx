import { type ReactNode, useState } from 'react';
import { TableHead } from './table-head';

interface Props {
  label: string;
  head: string[];
  count: number;
  /** The cells of a row. The first names it. */
  cellsOf(index: number): ReactNode[];
  selected?: number;
  /** Makes each row's name a button. */
  onSelect?(index: number): void;
  isBusy?: boolean;
}

/** More than any screen shows at once. */
const WINDOW = 80;
/** As in the style sheet. */
const ROW_EMS = 1.75;

/** A table that scrolls, and holds only the rows near those in sight. */
export function LongTable({ label, head, count, cellsOf, selected, onSelect, isBusy }: Props): ReactNode {
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(0, Math.min(scrolled - WINDOW / 4, count - WINDOW));
  const last = Math.min(count, first + WINDOW);
  const spacer = (rows: number): ReactNode => rows > 0 && <tr aria-hidden style={{ height: `${rows * ROW_EMS}em` }} />;
  return (
    <section
      className="long-table"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget }) =>
        setScrolled(
          Math.floor(currentTarget.scrollTop / (ROW_EMS * Number.parseFloat(getComputedStyle(currentTarget).fontSize))),
        )
      }
    >
      <table aria-label={label} aria-busy={isBusy} aria-rowcount={count + 1}>
        <TableHead names={head} />
        <tbody>
          {spacer(first)}
          {Array.from({ length: last - first }, (_, offset) => first + offset).map((index) => {
            const [name, ...cells] = cellsOf(index);
            return (
              <tr
                key={index}
                className={index === selected ? 'selected' : undefined}
                aria-rowindex={index + 2}
                onClick={() => onSelect?.(index)}
              >
                <th scope="row">{onSelect ? <button type="button">{name}</button> : name}</th>
                {head.slice(1).map((column, place) => (
                  <td key={column}>{cells[place]}</td>
                ))}
              </tr>
            );
          })}
          {spacer(count - last)}
        </tbody>
      </table>
    </section>
  );
}
