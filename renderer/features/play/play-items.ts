import { boxOf, fill, type Item, mapLine, rectangle, roundedSquare, stroke } from '../../../shared/drawing/drawing';
import { arrow } from '../../../shared/drawing/ends';
import { routeOf } from '../../../shared/drawing/route';
import type { Theme } from '../../../shared/drawing/theme';
import { geometryOf, type Line, type Point } from '../../../shared/maze/geometry';
import { endsOf } from '../../../shared/maze/goals';
import type { Walk } from '../../../shared/play/walk';

/** In cells. */
const SIGHT = 3;
const HOLE_SIDES = 120;
const FACE = 0xffd23f;
const FEATURES = 0x232c3b;

function face({ x, y }: Point, radius: number, isGlad: boolean): Item[] {
  const disc = (across: number, down: number, size: number): Line =>
    roundedSquare({ x: x + across * radius, y: y + down * radius }, size * radius, size * radius);
  const smile = [-0.45, -0.25, 0, 0.25, 0.45].flatMap((across) => [
    x + across * radius,
    y + (0.55 - (isGlad ? 1.8 : 1.2) * across ** 2) * radius,
  ]);
  return [
    fill(FEATURES, [disc(0, 0, 1.1)]),
    fill(FACE, [disc(0, 0, 1)]),
    fill(FEATURES, [disc(-0.34, -0.22, 0.14), disc(0.34, -0.22, 0.14)]),
    stroke(FEATURES, 0.14 * radius, [smile]),
  ];
}

/** Covers the marker of a goal that has been visited. */
function tick({ x, y }: Point, half: number, theme: Theme): Item[] {
  const line = mapLine([-0.45, 0.05, -0.1, 0.4, 0.45, -0.35], (across, down) => ({
    x: x + across * half,
    y: y + down * half,
  }));
  return [fill(theme.start, [roundedSquare({ x, y }, half, half / 4)]), stroke(theme.onEnds, 0.2 * half, [line])];
}

/** Covers all but a circle round the player, with a soft edge. */
function fog({ maze }: Walk, centre: Point, unit: number, theme: Theme): Item[] {
  const { width, height } = geometryOf(maze);
  // Far enough to fill the view, whatever its shape.
  const cover = rectangle(boxOf(maze, 4 * Math.max(width, height, SIGHT * unit)));
  return [0.7, 0.85, 1].map((share) =>
    fill(theme.wall, [cover, hole(centre, share * SIGHT * unit)], share === 1 ? undefined : 0.4),
  );
}

/** A circle that runs against the cover's direction, and so is cut out of it. */
function hole({ x, y }: Point, radius: number): Line {
  const angles = Array.from({ length: HOLE_SIDES + 1 }, (_, corner) => (2 * Math.PI * corner) / HOLE_SIDES);
  return angles.flatMap((angle) => [x - radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}

interface Extras {
  hint: Line | null;
  best: Line | undefined;
  hasFog: boolean;
}

/** What lies under the ends, and what lies over them. `unit` is a cell's width, and `room` the player's. */
export function playItems(
  walk: Walk,
  { hint, best, hasFog }: Extras,
  unit: number,
  room: number,
  theme: Theme,
): { extras: Item[]; topmost: Item[] } {
  const centre = geometryOf(walk.maze).centreOf(walk.at);
  const extras = hasFog && !walk.isFinished ? fog(walk, centre, unit, theme) : [];
  if (walk.isFinished)
    extras.push({ ...stroke(theme.path, 0.42 * room, [routeOf(walk.maze, walk.steps)]), opacity: 0.7 });
  if (best) extras.push(stroke(theme.pointer, 0.12 * room, [best]));
  if (hint && hint.length >= 4) {
    const [x0, y0, x, y] = hint.slice(-4);
    extras.push(stroke(theme.current, 0.2 * room, [hint, arrow({ x: x0, y: y0 }, { x, y }, 0.3 * room)[1]]));
  }
  const visited = endsOf(walk.maze).filter((end) => !walk.endsLeft.has(end));
  const ticks = visited.flatMap((end) => tick(geometryOf(walk.maze).centreOf(end), 0.56 * room, theme));
  return { extras, topmost: [...ticks, ...face(centre, room / 2, walk.isFinished)] };
}
