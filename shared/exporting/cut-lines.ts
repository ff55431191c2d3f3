import { differenceD, EndType, FillRule, inflatePathsD, JoinType, type PathsD, unionD } from 'clipper2-ts';
import { closed, type Item, stroke } from '../drawing/drawing';
import type { Line } from '../maze/geometry';

/** In millimetres. A cutter's program takes so fine a line as one to cut along. */
const HAIRLINE = 0.025;
const DECIMALS = 3;
const [MITRE_LIMIT, ARC_TOLERANCE] = [2, 0.005];

const pathsOf = (lines: Line[]): PathsD =>
  lines.map((line) => line.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: line[at + 1] }] : [])));

/** The closed outlines of all that the items paint in the first one's colour. `millimetres` is the size of a unit. */
export function cutLines(items: Item[], millimetres: number): Item[] {
  const painted = items.filter((item) => 'lines' in item);
  let area: PathsD = [];
  for (const item of painted) {
    const paths =
      item.kind === 'fill'
        ? pathsOf(item.lines)
        : inflatePathsD(
            pathsOf(item.lines),
            item.width / 2,
            JoinType.Round,
            item.cap === 'round' ? EndType.Round : EndType.Square,
            MITRE_LIMIT,
            DECIMALS,
            ARC_TOLERANCE,
          );
    area = (item.colour === painted[0].colour ? unionD : differenceD)(area, paths, FillRule.NonZero, DECIMALS);
  }
  return [
    stroke(
      painted[0]?.colour ?? 0,
      HAIRLINE / millimetres,
      area.map((path) => closed(path.flatMap(({ x, y }) => [x, y]))),
    ),
  ];
}
