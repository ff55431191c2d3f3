import { drawMaze, markerRadius } from '../drawing/draw-maze';
import { type Box, boxOf, fill, type Item, mapLines, placed, roundedSquare, stroke } from '../drawing/drawing';
import { arrow, beyond, marker, type Opening, wayOutOf } from '../drawing/ends';
import { SOFT_COLOURS, USUAL_RIM } from '../drawing/looks';
import { mix, PRINTED } from '../drawing/theme';
import { isThin, type WallStyle } from '../drawing/walls';
import { geometryOf, type Line, type Point } from '../maze/geometry';
import { markersOf } from '../maze/goals';
import type { EndName, Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import type { Puzzle } from '../puzzles/puzzles';
import { fitting, sizeOfBox, THINNEST_LINE } from './page';
import { type Layout, SMALLEST_CELL } from './page-plan';
import { pictureItems, type Story, storyOf } from './stories';

/** How one maze is to look on its page. */
export interface PuzzleStyle {
  style: WallStyle;
  /** Of a line, in points. */
  weight: number;
  /** Of the walls, in soft colour. */
  colour: number;
  story: Story | null;
  /** Whether it lies on its side. Left out, it lies the way that makes it much the larger. */
  isTurned?: boolean;
}

export function puzzleStyleOf({ style, lineWeight, stories }: Layout, index: number): PuzzleStyle {
  const story = stories[index % stories.length] ?? null;
  return {
    style,
    weight: lineWeight,
    colour: SOFT_COLOURS[index % SOFT_COLOURS.length],
    story: typeof story === 'string' ? storyOf(story) : story,
  };
}

/** The most of a cell's width that a wall may take. */
const HEAVIEST_WALL = 0.22;
/** In points. A marker smaller than this is repeated outside the maze. */
const SMALLEST_MARKER = 4.5;
/** A picture with a smaller radius, in points, is lost among the walls. It stands on a disc, which is dark in grey too. */
const SMALL_PICTURE = { radius: 8, disc: 0x1d5fe0 };
/** A maze is turned on its side if that makes it this many times as large. */
const WORTH_TURNING = 1.3;
/** A key is for following the route, so its walls stand back. The route's widths are in points. */
const KEY = { wall: 0xa6a6a6, thinnestRoute: 1.6, widestRoute: 6 };

/** In points: the length of the arrow at an opening, and the radius of the sign or the picture beyond it. */
function signsFor(slot: Box, hasStory: boolean): { arrow: number; radius: number } {
  const { width, height } = sizeOfBox(slot);
  const size = Math.max(3.5, Math.min(7, Math.min(width, height) / 45));
  return { arrow: 2 * size, radius: hasStory ? Math.min(36, Math.min(width, height) / 13) : size };
}

const turnedBox = ({ left, top, right, bottom }: Box): Box => ({
  left: -bottom,
  top: left,
  right: -top,
  bottom: right,
});

/** Where a maze goes in a slot, with room for the signs. A word that is turned reads upward, as a book's wide table does. */
export function placeIn(
  maze: Maze,
  slot: Box,
  hasStory: boolean,
  isTurned?: boolean,
): ReturnType<typeof fitting> & { isTurned: boolean } {
  const { arrow, radius } = signsFor(slot, hasStory);
  const places = markersOf(maze).flatMap(([, node]) => signPlace(maze, node) ?? []);
  function fitIn(room: Box): ReturnType<typeof fitting> {
    // A square maze's border already lies half a unit inside its box, which is the room that the grass of paths takes.
    const whole = boxOf(maze, isGrid(maze) ? 0 : 0.5);
    // The room that a sign takes depends on the scale, and a few rounds settle both.
    let fit = fitting(whole, room);
    for (let round = 0; round < 4; round++) {
      const half = radius / fit.scale;
      const signs = places.map((place) => beyond(place, 0.5 + (arrow + radius) / fit.scale));
      const [xs, ys] = [signs.map(({ x }) => x), signs.map(({ y }) => y)];
      const [left, top] = [xs, ys].map((all) => Math.min(whole.left, ...all.map((each) => each - half)));
      const [right, bottom] = [
        Math.max(whole.right, ...xs.map((x) => x + half)),
        Math.max(whole.bottom, ...ys.map((y) => y + half)),
      ];
      fit = fitting({ left, top, right, bottom }, room);
    }
    return fit;
  }
  const [upright, turned] = [fitIn(slot), fitIn(turnedBox(slot))];
  const isLegible = ({ scale }: typeof upright): boolean => 2 * scale >= SMALLEST_CELL.puzzle;
  const isMuchLarger = turned.scale > WORTH_TURNING * upright.scale && upright.scale < ROOMY;
  return (isTurned ?? (isMuchLarger || (isLegible(turned) && !isLegible(upright))))
    ? { ...turned, isTurned: true }
    : { ...upright, isTurned: false };
}

/** In points a unit. With corridors this wide, a maze gains nothing by being turned. */
const ROOMY = 4.5;

/** An end's opening, or else the top or bottom edge if it stands against that. */
function signPlace(maze: Maze, node: number): (Opening & { isOpen: boolean }) | null {
  const opening = wayOutOf(maze, node);
  if (opening) return { ...opening, isOpen: true };
  const { x, y } = geometryOf(maze).centreOf(node);
  const { bottom } = boxOf(maze);
  if (Math.min(y, bottom - y) > 2) return null;
  return { door: { x, y: y < bottom / 2 ? 0 : bottom }, outward: { x: 0, y: y < bottom / 2 ? -1 : 1 }, isOpen: false };
}

/** A maze with ends that are easy to find however small its cells. With a path, it is a key. */
export function puzzleItems(maze: Maze, path: Int32Array | null, slot: Box, puzzleStyle: PuzzleStyle): Item[] {
  const { style, weight, colour, story } = puzzleStyle;
  const { scale, by, isTurned } = placeIn(maze, slot, story !== null, puzzleStyle.isTurned);
  // A key has lines in place of wide paths.
  const heaviest = style === 'paths' && !path ? USUAL_RIM : 2 * HEAVIEST_WALL;
  const wallWidth = Math.max(THINNEST_LINE / scale, Math.min(weight / scale, heaviest));
  const look = path
    ? ({
        style: style === 'blocks' ? style : 'thin',
        wallColour: KEY.wall,
        routeWidth: Math.min(KEY.widestRoute, Math.max(KEY.thinnestRoute, 0.6 * scale)) / scale,
      } as const)
    : { style, wallColour: style === 'colour' ? colour : undefined };
  const { items } = drawMaze(maze, {
    ...look,
    path,
    theme: { ...PRINTED, path: PRINTED.ink },
    wallWidth,
    marks: false,
  });

  const signs = signsFor(slot, story !== null);
  const [reach, sign] = [signs.arrow / scale, signs.radius / scale];
  const isOnBlocks = !isThin(maze, style);
  const radius = Math.min(markerRadius(maze, style), 1.6 * sign);
  const onPage = ({ x, y }: Point): Point =>
    isTurned ? { x: y * scale + by.y, y: -(x * scale + by.x) } : { x: x * scale + by.x, y: y * scale + by.y };
  // Signs and pictures stay upright.
  function signOf(name: EndName, at: Point, size: number): Item[] {
    const [centre, radius] = [onPage(at), size * scale];
    if (!story) return marker(name, centre, radius, PRINTED);
    const disc = (share: number): Line[] => [roundedSquare(centre, share * radius, share * radius)];
    return radius < SMALL_PICTURE.radius
      ? [fill(SMALL_PICTURE.disc, disc(1.1)), ...pictureItems(story[name], centre, 0.85 * radius)]
      : [fill(PRINTED.floor, disc(0.8)), ...pictureItems(story[name], centre, radius)];
  }

  const ends: Item[] = [];
  for (const [name, node] of markersOf(maze)) {
    const place = signPlace(maze, node);
    if (!place?.isOpen)
      ends.push(...signOf(name, geometryOf(maze).centreOf(node), isOnBlocks ? 0.85 * radius : radius));
    if (!place || (!place.isOpen && !story && radius * scale >= SMALLEST_MARKER)) continue;
    const edge = place.isOpen && isOnBlocks ? 0.5 : 0;
    const [near, far] = [beyond(place, edge + 0.18 * reach), beyond(place, edge + 0.9 * reach)];
    const lines = name === 'end' && place.isOpen ? arrow(near, far, reach / 4) : arrow(far, near, reach / 4);
    items.push(stroke(PRINTED.ink, 0.11 * reach, lines));
    ends.push(...signOf(name, beyond(place, edge + 1.1 * reach + sign), sign));
  }
  const upright = placed(items, scale, by);
  return [...(isTurned ? mapLines(upright, (x, y) => ({ x: y, y: -x })) : upright), ...ends];
}

/** Of a picture's longer side: the radius of an end's marker, however wide its corridors are. */
const LARGEST_ON_PICTURE = 0.03;

/** A maze that was traced from a picture is printed as that picture. Its key's route has a white edge, to show on any ground. */
export function tracedItems(
  maze: Maze,
  { corridor, route, items, box }: NonNullable<Puzzle['traced']>,
  isKey: boolean,
  slot: Box,
  { story }: PuzzleStyle,
): Item[] {
  const { left, top, right, bottom } = box;
  const usual = Math.min(0.6 * corridor, LARGEST_ON_PICTURE * Math.max(right - left, bottom - top));
  // An end may lie on the picture's very edge.
  const withEnds = { left: left - usual, top: top - usual, right: right + usual, bottom: bottom + usual };
  const { scale, by } = fitting(withEnds, slot);
  const width = Math.max(KEY.thinnestRoute / scale, usual / 2);
  const radius = Math.max(SMALLEST_MARKER / scale, usual);
  const key = isKey && route ? [stroke(PRINTED.floor, 1.8 * width, [route]), stroke(PRINTED.ink, width, [route])] : [];
  const ends = markersOf(maze).flatMap(([name, node]) => {
    const centre = geometryOf(maze).centreOf(node);
    return story ? pictureItems(story[name], centre, 1.5 * radius) : marker(name, centre, radius, PRINTED);
  });
  return placed([...(isKey ? items.map(faded) : items), ...key, ...ends], scale, by);
}

/** A picture, or a mend on it, whose black is as pale as a key's walls. */
function faded(item: Item): Item {
  if (item.kind === 'fill') return { ...item, colour: mix(KEY.wall, PRINTED.floor, (item.colour & 255) / 255) };
  if (item.kind !== 'image') return item;
  const darkest = KEY.wall & 255;
  const isAlpha = (at: number): boolean => at % 4 === 3;
  const data = item.pixels.data.map((level, at) => (isAlpha(at) ? level : darkest + (level * (255 - darkest)) / 255));
  return { ...item, pixels: { ...item.pixels, data } };
}
