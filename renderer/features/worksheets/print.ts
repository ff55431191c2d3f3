import { toSvg } from '../../../shared/drawing/to-svg';
import type { Pages } from '../../../shared/printing/page';

const WHITE = 0xffffff;

/** Safari before 18.2 cannot, and would cut the pages to the paper that it last used. */
export function canChoosePaper(): boolean {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('@page { size: 1in 1in }');
  return sheet.cssRules[0]?.cssText.includes('size') ?? false;
}

/** The pages are in the document only while the system's dialog needs them. */
export function printPages({ paper: { width, height }, pages }: Pages): void {
  const holder = Object.assign(document.createElement('div'), { className: 'printed' });
  for (const draw of pages) {
    const svg = toSvg({ box: { left: 0, top: 0, right: width, bottom: height }, items: draw() }, WHITE, 1);
    holder.append(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  }
  const sheet = new CSSStyleSheet();
  // A hair short of the paper, so that rounding never spills onto an empty page.
  sheet.replaceSync(
    `@page { size: ${width}pt ${height}pt; margin: 0 } .printed svg { width: ${width}pt; height: ${height - 1}pt }`,
  );
  document.querySelector('.printed')?.remove();
  document.body.append(holder);
  document.adoptedStyleSheets = [sheet];
  addEventListener('afterprint', () => holder.remove(), { once: true });
  print();
}
