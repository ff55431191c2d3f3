import { csvFormatRows } from 'd3-dsv';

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
};

/** A spreadsheet would run a cell that begins like a formula. */
function asText(cell: string): string {
  return /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
}

export function formatTable({ head, rows }: Table, format: TableFormat): string {
  if (format === 'csv') return `${csvFormatRows([head, ...rows].map((row) => row.map(asText)))}\n`;
  if (format === 'md') {
    const line = (row: string[]): string =>
      `| ${row.map((cell) => cell.replace(/[\\|<*_[\]`]/g, '\\$&').replace(/\s/g, ' ')).join(' | ')} |\n`;
    return [head, head.map(() => '---'), ...rows].map(line).join('');
  }
  const line = (row: string[]): string =>
    `${row.map((cell) => cell.replace(/[\\~^&%$#_{}]/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`)).join(' & ')} \\\\\n`;
  const columns = `${'l'.repeat(head.length - 1)}p{0.45\\linewidth}`;
  return `% \\usepackage{longtable}\n\\begin{longtable}{${columns}}\n${line(head)}\\hline\n\\endhead\n${rows.map(line).join('')}\\end{longtable}\n`;
}
