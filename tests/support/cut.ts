import { pointsOnPath } from 'points-on-path';

/** The walls of a cutter's SVG: their path, and how many millimetres they span from left to right. */
export function cutWallsOf(svg) {
  const [, millimetres, units] = /^<svg [^>]* width="([\d.]+)mm"[^>]* viewBox="\S+ \S+ (\S+)/.exec(svg) ?? [];
  const path = /id="walls".*? d="([^"]*)/s.exec(svg)[1];
  const xs = pointsOnPath(path).flatMap((outline) => outline.map(([x]) => x));
  return { path, width: ((Math.max(...xs) - Math.min(...xs)) * millimetres) / units };
}
