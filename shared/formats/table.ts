import { csvFormatRows, csvParseRows } from 'd3-dsv';

export interface Table {
  head: string[];
  rows: string[][];
}

/** By extension. */
export const TABLE_FORMATS = { csv: 'CSV', md: 'Markdown', tex: 'LaTeX' };
export type TableFormat = keyof typeof TABLE_FORMATS;

const LATEX_WORDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\texttt{"}',
  '`': '\\textasciigrave{}',
  // After the end of a row, a bare one would be read as that command's option.
  '[': '{[}',
  '*': '{*}',
  // Two together would make a dash.
  '-': '-{}',
};

/** A spreadsheet would run a cell that begins like a formula. */
function asText(cell: string): string {
  return /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
}

/** Without a byte order mark, Excel takes the file to be in the system's own code page. */
function toCsv({ head, rows }: Table): string {
  const text = `${csvFormatRows([head, ...rows].map((row) => row.map(asText)))}\n`;
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function toMarkdown({ head, rows }: Table): string {
  const escaped = (cell: string): string => cell.replace(/[\\|<>*_[\]`&~$]/g, '\\$&').replace(/\s/g, ' ');
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(escaped).join(' | ')} |\n`).join('');
}

function toLatex({ head, rows }: Table): string {
  const escaped = (cell: string): string =>
    cell.replace(/[\\~^&%$#_{}<>|"`[*]|-(?=-)/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`).replace(/\s/g, ' ');
  const line = (row: string[]): string => `${row.map(escaped).join(' & ')} \\\\\n`;
  const columns = `${'l'.repeat(head.length - 1)}p{0.45\\linewidth}`;
  return `% \\usepackage{longtable}\n\\begin{longtable}{${columns}}\n${line(head)}\\hline\n\\endhead\n${rows.map(line).join('')}\\end{longtable}\n`;
}

/** Each captures the head of a file that is one of our tables from end to end. */
const WHOLE_TABLES: Record<TableFormat, RegExp> = {
  csv: /^\ufeff?(.*)\n/,
  md: /^\| (.*) \|\n(?![\s\S]*\n[^|])/,
  tex: /^% \\usepackage.*\n\\begin\{longtable\}.*\n(.*) \\\\\n[\s\S]*\\end\{longtable\}\n$/,
};

/** The headings of a text that holds one table as `formatTable` writes it, and nothing else. */
export function headOfTable(text: string, format: TableFormat): string[] {
  // In a CSV, a note is a row with little or nothing after its first cell.
  if (format === 'csv' && csvParseRows(text).some((row) => !row.slice(1).join(''))) return [];
  return WHOLE_TABLES[format].exec(text.replaceAll('\r', ''))?.[1].split(/,| [|&] /) ?? [];
}

export function formatTable(table: Table, format: TableFormat): string {
  return { csv: toCsv, md: toMarkdown, tex: toLatex }[format](table);
}
