import { execFileSync } from 'node:child_process';

/** The text of each page, as Poppler reads it. */
export const pagesOf = (bytes) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' }).split('\f').slice(0, -1);
