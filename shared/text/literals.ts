import { type Rows, rewrite, samplesOf } from './rows';

/** The last innermost list on a line: `g[0] = [1, 0, 1],` holds `1, 0, 1`. */
function listIn(line: string): string | undefined {
  const lists = line.match(/[[{(][^[\]{}()]*[\]})]/g) ?? [];
  return lists.findLast((list) => /[^\s,;[{(][\s,;]+[^\s,;]+[\s,;]+[^\s,;\]})]/.test(list))?.slice(1, -1);
}

/** The only string on a line: `rows.add("# #");` holds `# #`. */
function stringIn(line: string): string | undefined {
  const pieces = line.split(/["']/);
  return pieces.length === 3 && pieces[1].length >= 3 ? pieces[1] : undefined;
}

/** Puts each row of a list that was written on one line, as JSON usually is, on a line of its own. */
export function withRowsOnLines(text: string): string {
  const isOneLine = /[[{(]\s*[[{("']/.test(text.slice(0, 200)) && !/[\r\n].*[\r\n].*[\r\n]\s*\S/.test(text);
  if (!isOneLine) return text;
  return text.replace(/[[{(]\s*[[{(]/.test(text) ? /(?<=[\]})]),? ?(?=[[{(])/g : /(?<=["']), ?(?=["'])/g, '\n');
}

/** Where a program holds the rows as lists or as strings, gives them without the code around them. Else null. */
export function withoutCode(lines: Rows): Rows | null {
  const samples = samplesOf(lines).filter((line) => /[^\s[\]{}(),;]/.test(line));
  const rowIn = [listIn, stringIn].find((each) => 2 * samples.filter(each).length >= Math.max(3, samples.length));
  return rowIn ? rewrite(lines, (line) => rowIn(line) ?? '') : null;
}
