import { OPEN, WALL } from '../maze/maze';
import { formatSize } from '../maze/words';
import {
  type Drawing,
  drawGround,
  drawPath,
  endsOf,
  type Fill,
  forEachSlant,
  THIN_PATH_INSET,
  THIN_WALL,
} from './drawing';
import { cssColour, INKS, PATH_INK, START_INK } from './inks';

const MAX_SVG_SQUARES = 5_000_000;
/** Eighths of a square keep every coordinate a whole number. */
const UNIT = 8;
const MONOCHROME_PATH = '#777';

export function toSvg(drawing: Drawing, monochrome: boolean = false): string {
  const { maze, style } = drawing;
  if (maze.rows * maze.cols > MAX_SVG_SQUARES) {
    throw new RangeError(`${formatSize(maze)} is too large for SVG, whose limit is 5 million squares. Try PNG.`);
  }
  const outlines: string[][] = INKS.map(() => []);
  const fill: Fill = (ink, x, y, width, height) =>
    outlines[ink].push(`M${x * UNIT} ${y * UNIT}h${width * UNIT}v${height * UNIT}h${-width * UNIT}z`);
  drawGround(drawing, fill);
  drawPath(drawing, style === 'thin' || monochrome ? THIN_PATH_INSET : 0, fill);

  const colourOf = (ink: number): string => (monochrome && ink === PATH_INK ? MONOCHROME_PATH : cssColour(INKS[ink]));
  const shapes = outlines.map(
    (parts, ink) => parts.length > 0 && `<path fill="${colourOf(ink)}" d="${parts.join('')}"/>`,
  );
  let slants = '';
  forEachSlant(drawing, (x, y, across) => {
    slants += `M${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT}l${across * UNIT} ${UNIT}`;
  });
  if (slants)
    shapes.push(`<path stroke="${colourOf(WALL)}" stroke-width="${THIN_WALL * UNIT}" fill="none" d="${slants}"/>`);
  const [width, height] = [maze.cols * UNIT, maze.rows * UNIT];
  // Between thin walls a marker has room to be larger than its square.
  const radius = (style === 'thin' ? 0.75 : 0.5) * UNIT;
  const markers = endsOf(maze).map(({ ink, letter, x, y }) => {
    const colour = colourOf(monochrome ? WALL : ink);
    const corner = ink === START_INK ? radius : radius / 4;
    const inverted = monochrome && style === 'blocks';
    return (
      `<g transform="translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})">` +
      `<rect x="${-radius}" y="${-radius}" width="${2 * radius}" height="${2 * radius}" rx="${corner}" fill="${inverted ? '#fff' : colour}"/>` +
      `<text y="${radius / 2}" font-size="${radius * 1.4}" fill="${inverted ? colour : '#fff'}">${letter}</text></g>`
    );
  });
  const margin = UNIT / 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${width + UNIT} ${height + UNIT}" font-family="Arial, sans-serif" font-weight="bold" text-anchor="middle">`,
    `<rect x="${-margin}" y="${-margin}" width="${width + UNIT}" height="${height + UNIT}" fill="${colourOf(OPEN)}"/>`,
    ...shapes.filter(Boolean),
    ...markers,
    '</svg>\n',
  ].join('\n');
}
