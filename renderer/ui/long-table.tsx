import { type CSSProperties, type ReactNode, useState } from 'react';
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
  /** Makes the type smaller where a row of plain text would be cut off. */
  fitsWidth?: boolean;
}

/** More than any screen shows at once. */
const WINDOW = 80;
/** As in the style sheet. */
const ROW_EMS = 1.75;

/** Of a digit, which is wider than most signs, and of a cell's padding. */
const [CHARACTER_EMS, PADDING_EMS] = [0.6, 0.5];

function emsAcross(rows: ReactNode[][]): number {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => String(cells[column]).length)));
  return widths.reduce((sum, width) => sum + width * CHARACTER_EMS + PADDING_EMS, 0);
}

/** A table that scrolls, and holds only the rows near those in sight. */
export function LongTable({ label, head, count, cellsOf, selected, onSelect, isBusy, fitsWidth }: Props): ReactNode {
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(0, Math.min(scrolled - WINDOW / 4, count - WINDOW));
  const last = Math.min(count, first + WINDOW);
  const rows = Array.from({ length: last - first }, (_, offset) => cellsOf(first + offset));
  const spacer = (rows: number): ReactNode => rows > 0 && <tr aria-hidden style={{ height: `${rows * ROW_EMS}em` }} />;
  return (
    <section
      className="long-table"
      style={fitsWidth ? ({ '--ems-across': emsAcross([head, ...rows]) } as CSSProperties) : undefined}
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
          {rows.map(([name, ...cells], offset) => {
            const index = first + offset;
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
