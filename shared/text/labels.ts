// A textbook, a spreadsheet or a data frame numbers its columns, and often its rows.

import type { Proposal, Reader } from './proposal';
import type { Rows } from './rows';
import { within } from './rows';

/** Such as `3 `, `"C",`, `3|` and `Row 3: `, or a number with a wall straight after it. */
const LEFT_LABEL = /^\s*"?(?:(?:row|line) )?([a-z]*\d+|[a-z]{1,2})"?(?:[ ,;\t|]|: ?|(?<=^\s*\d+)(?=[#█]))/i;
/** Such as ` 3` and ` // 3`. */
const RIGHT_LABEL = /(?:[ \t](?:\/\/ ?)?|(?<=[#█]))(\d{1,4}) {0,9}$/;
const END_OF_LINE = 100;
const LABELS_CHECKED = 9;
const LINES_SEARCHED = 20;
/** Without labels on the rows too, a shorter count could as well be a row of costs. */
const FEWEST_LABELS = { onBothSides: 3, alone: 5 };

/** The place of a label in its series: `3`, `V3` and `C` are all 3. */
function placeOf(label: string = ''): number {
  if (/^[a-z]{1,2}$/i.test(label))
    return [...label].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
  return Number(/^[a-z_.]*(\d+)$/i.exec(label)?.[1]);
}

/** A part of a larger map counts from anywhere, and a graph's rows count down. */
function isSeries(places: number[], fewest: number): boolean {
  const step = places[1] - places[0];
  return places.length >= fewest && step !== 0 && places.every((place, index) => place === places[0] + step * index);
}

function fieldsOf(line: string): string[] {
  return line.match(/[^\s,;"]+/g) ?? [];
}

function placesIn(line: string): number[] {
  return fieldsOf(line.slice(0, 200)).slice(0, LABELS_CHECKED).map(placeOf);
}

function countsFromOne([first, second]: number[]): boolean {
  return first <= 1 && second === first + 1;
}

function placeOfRow(line: string, label: RegExp): number {
  // A line may be millions long, and a label is at one of its ends.
  const ends = line.length > 2 * END_OF_LINE ? line.slice(0, END_OF_LINE) + line.slice(-END_OF_LINE) : line;
  return placeOf(label.exec(ends)?.[1]);
}

function rowPlacesOf(rows: Rows, most: number, label: RegExp = LEFT_LABEL): number[] {
  return Array.from({ length: Math.min(most, rows.count) }, (_, row) => placeOfRow(rows.at(row), label));
}

/** The lines without the labels of those that keep to a series. Null unless the first few do. */
function withoutRowLabels(rows: Rows, fewest: number, label: RegExp = LEFT_LABEL): Rows | null {
  const places = rowPlacesOf(rows, fewest, label);
  if (!isSeries(places, fewest)) return null;
  const isLabelled = (row: number): boolean =>
    placeOfRow(rows.at(row), label) === places[0] + (places[1] - places[0]) * row;
  const bare = { ...rows, at: (row: number) => (isLabelled(row) ? rows.at(row).replace(label, '') : rows.at(row)) };
  // A board may have the same labels on both sides.
  const isRepeated = label === LEFT_LABEL && rowPlacesOf(bare, fewest, RIGHT_LABEL).join() === places.join();
  return isRepeated ? withoutRowLabels(bare, fewest, RIGHT_LABEL) : bare;
}

/** Adds what a reader makes of the text without its labels, if it has any. */
export function withOrWithoutLabels(read: Reader): Reader {
  return (source) => {
    const { lines } = source;
    const head = Array.from({ length: Math.min(lines.count, LINES_SEARCHED) }, (_, line) => lines.at(line));
    const from = (line: number): Rows => within(lines, { from: line, to: lines.count });
    const readBare = (bare: Rows, first: number, patterns: number): Proposal[] =>
      read({ ...source, lines: bare }).map((proposal) => ({
        ...proposal,
        lines: { ...proposal.lines, from: lines.lineOf(first) },
        patterns: proposal.patterns + patterns,
        notes: [...(proposal.notes ?? []), 'labels skipped'],
      }));

    function underHeader(): Proposal[] {
      const header = head.findIndex((line) => isSeries(placesIn(line), FEWEST_LABELS.onBothSides));
      // A count that comes after some rows is a row itself.
      if (header < 0 || header + 1 === lines.count) return [];
      if (head.slice(0, header).some((line) => line.length === head[header].length)) return [];
      const [places, below] = [placesIn(head[header]), from(header + 1)];
      const isPlainCount = countsFromOne(places) && countsFromOne(rowPlacesOf(below, 2));
      // Costs can rise both ways too, but then no field is missing from the corner.
      const hasEmptyCorner = fieldsOf(head[header]).length < fieldsOf(below.at(0)).length;
      const bare = withoutRowLabels(below, isPlainCount ? 2 : FEWEST_LABELS.onBothSides);
      if (bare && (isPlainCount || hasEmptyCorner)) return readBare(bare, header, 2);
      if (places.length < FEWEST_LABELS.alone) return [];
      return countsFromOne(places) ? readBare(below, header, 1) : readBare(below, header, 0).map(apart);
    }

    function besideRowLabels(label: RegExp): Proposal[] {
      const isLabel = head.map((line) => !Number.isNaN(placeOfRow(line, label)));
      const first = isLabel.indexOf(true);
      const count = [...isLabel, false].indexOf(false, first) - first;
      const bare = first >= 0 && withoutRowLabels(from(first), Math.max(count, FEWEST_LABELS.onBothSides), label);
      return bare ? readBare(bare, first, 0).map((each) => apart({ ...each, setAside: each.setAside + first })) : [];
    }

    return [...read(source), ...underHeader(), ...[LEFT_LABEL, RIGHT_LABEL].flatMap(besideRowLabels)];
  };
}

/** Labels along one side could be costs that rise. They count for nothing, and are a notation that can be asked about. */
function apart(proposal: Proposal): Proposal {
  return { ...proposal, id: `labelled-${proposal.id}`, format: `${proposal.format}, beside labels` };
}
