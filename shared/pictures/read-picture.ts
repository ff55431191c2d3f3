import { boxOf } from '../drawing/drawing';
import type { Bitmap, Platform } from '../drawing/platform';
import type { Backdrop, PictureChoices } from '../formats/picture-reading';
import { invert, multiply, project, toPicture } from '../formats/placement';
import { NotAMaze, type Opened, plainReading } from '../formats/reading';
import type { Point } from '../maze/geometry';
import { distanceBetween, geometryOf } from '../maze/geometry';
import { backdropOf } from './backdrop';
import { withColoursAsInk } from './colours';
import { areBlocks } from './find-walls';
import { withWallsFilled } from './hollow-walls';
import { darkShareOf, greyOf } from './ink';
import { percentile, type Rgba } from './raster';
import { ENOUGH_MERIT, type Look, lookAt, type PixelReading, USUAL_THRESHOLD, WALLED_GRID_MERIT } from './read-pixels';
import { withoutShadows } from './shadows';
import type { View } from './view';
import { viewOf } from './view';

// The longest side that a picture is scaled to, in pixels.
const SMALLEST = 640;
const FIRST_LOOK = 1280;
const CLOSEST_LOOK = 3600;
const LARGEST_BACKDROP = 1500;
/** From wall to wall, in pixels. A maze finer than this is looked at more closely, if the picture has more to give. */
const FINEST_PITCH = 10;
/** Where the share of dark is this far from a half, the lesser part is plainly the walls. */
const PLAIN_SHARE = 0.15;

type Attempt = PixelReading & View & { isInverted: boolean };

function isPoor({ merit }: PixelReading): boolean {
  return merit < ENOUGH_MERIT;
}

function isWhole({ merit, endDoubts }: PixelReading): boolean {
  return merit >= ENOUGH_MERIT && endDoubts.length === 0;
}

export function readPicture(
  bitmap: Bitmap,
  choices: PictureChoices,
  platform: Platform,
  wantsBackdrop: boolean,
): Opened {
  const { width, height } = bitmap;
  const longest = Math.max(width, height);
  const firstScale = longest < SMALLEST ? Math.ceil(SMALLEST / longest) : Math.min(1, FIRST_LOOK / longest);
  const first = viewOf(bitmap, { left: 0, top: 0, right: width, bottom: height }, firstScale, platform);
  const threshold = choices.threshold ?? USUAL_THRESHOLD;

  const kind = choices.kind === 'pixels' ? undefined : choices.kind;

  function look({ image, matrix }: View, isInverted: boolean, faintReach?: number): Look | null {
    const corners = choices.corners?.map(({ x, y }) => project(invert(matrix), x, y));
    return lookAt(image, { isInverted, threshold, corners, kind }, faintReach);
  }

  /** Takes shadows away, and looks for hollow, coloured or faint walls if the plain ones make no whole maze. */
  function readClosely(view: View, seen: Look, isInverted: boolean): PixelReading | null {
    const retouched = (image: Rgba | null): Look | null => image && look({ ...view, image }, isInverted);
    const isThin = seen.walls.thickness < seen.walls.corridor / 2;
    const lit = isThin && !isInverted ? withoutShadows(view.image, seen.walls) : null;
    const { walls, hues, read } = retouched(lit) ?? seen;
    const image = lit ?? view.image;
    const secondLooks = [
      () => retouched(withWallsFilled(image, walls, isInverted)),
      () => retouched(withColoursAsInk(image, hues, isInverted)),
      () =>
        isThin && choices.threshold === undefined
          ? look({ ...view, image }, isInverted, Math.max(3, Math.round(walls.thickness)))
          : null,
    ];
    let reading = read();
    for (const lookAgain of secondLooks) {
      if (reading && isWhole(reading)) break;
      const other = lookAgain()?.read();
      if (other && other.merit > Math.max(WALLED_GRID_MERIT, (reading?.merit ?? 0) + 1)) reading = other;
    }
    return reading;
  }

  function readAs(isInverted: boolean, mayLookCloser: boolean): Attempt | null {
    let [view, seen] = [first, look(first, isInverted)];
    const pitch = seen ? seen.walls.corridor + seen.walls.thickness : 0;
    const isFine = pitch < FINEST_PITCH;
    if (isFine && mayLookCloser && (seen || firstScale < 1)) {
      // Walls that ran together may have been taken for a small part of the maze, so the whole picture is read again.
      const scale = Math.min(
        CLOSEST_LOOK / longest,
        firstScale < 1 ? Math.max(1, (firstScale * FINEST_PITCH) / (pitch || FINEST_PITCH) / 2) : 2 * firstScale,
      );
      view = viewOf(bitmap, { left: 0, top: 0, right: width, bottom: height }, scale, platform);
      seen = look(view, isInverted);
    }
    const reading = seen && readClosely(view, seen, isInverted);
    return reading ? { ...reading, ...view, isInverted } : null;
  }

  /** On a dark page, a block maze's border has no outer edge. Its corridors have one, a wall's width inside that. */
  function readAroundCorridors(): Attempt | null {
    const corridors = look(first, true)?.walls;
    if (!corridors || !areBlocks(corridors.thickness, corridors.corridor)) return null;
    const { box, corridor } = corridors;
    const { x: left, y: top } = project(first.matrix, box.left - corridor, box.top - corridor);
    const { x: right, y: bottom } = project(first.matrix, box.right + corridor, box.bottom + corridor);
    const view = viewOf(bitmap, { left, top, right, bottom }, firstScale, platform);
    const reading = look(view, false)?.read();
    return reading?.kind === 'grid' && !isPoor(reading) ? { ...reading, ...view, isInverted: false } : null;
  }

  const grey = greyOf(first.image, false);
  const darkShare = darkShareOf(grey);
  const likelier = choices.isInverted ?? darkShare > 0.62;
  let best = readAs(likelier, true);
  const isPlain = Math.abs(darkShare - 0.5) > PLAIN_SHARE;
  const isSettled =
    best && (best.kind === 'grid' ? !isPoor(best) || (isPlain && best.isThin) : isPlain && !isPoor(best));
  if (choices.isInverted === undefined && !isSettled) {
    const other = readAs(!likelier, !best || best.image !== first.image);
    const isEitherWay = [best, other].every((reading) => reading?.kind === 'grid' && !reading.isThin && reading.how);
    if (other && other.merit > (best ? best.merit + 1 : 0)) best = other;
    // A white page is a whole border for any blocks on it, which says little for light walls.
    if (isEitherWay && best?.isInverted && percentile(grey.data.subarray(0, grey.width), 0.5) > 128)
      best.endDoubts.push({
        text: 'The light blocks were taken for walls, but the dark ones make a maze too.',
        places: [geometryOf(best.maze).centreOf(0)],
      });
  }
  const isLeftToUs = [choices.isInverted, choices.corners, kind].every((choice) => choice === undefined);
  if (isLeftToUs && best?.kind !== 'grid' && (!best || best.endDoubts.length > 0)) best = readAroundCorridors() ?? best;
  if (!best)
    throw new NotAMaze(
      choices.kind === 'grid' ? 'No square grid was found in this picture.' : 'No maze was found in this picture.',
    );

  const { maze, isThin, isInverted, corridor, unsure, how, endDoubts, matrix } = best;
  const corners = best.corners.map(({ x, y }): Point => project(matrix, x, y));
  const placement = { ...best.placement, matrix: multiply(matrix, best.placement.matrix) };
  const backdrop = wantsBackdrop ? backdropFor(best) : null;
  const what = best.kind === 'grid' ? `a ${isThin ? 'thin-walled' : 'block'} maze` : 'corridors';
  const summary = [`read from a picture as ${what}`, isInverted && 'light walls', how].filter(Boolean).join('; ');
  const picture = {
    width,
    height,
    kind: best.kind,
    isThin,
    isInverted,
    threshold,
    corners,
    corridor,
    unsure,
    endDoubts,
    backdrop,
  };
  return { maze, reading: { ...plainReading(summary), placement, picture } };
}

function backdropFor({ maze, placement, image, kind }: PixelReading & View): Backdrop {
  const box = boxOf(maze, kind === 'grid' ? Math.max(1.5, Math.min(maze.rows, maze.cols) / 20) : 0);
  const sharpest = distanceBetween(toPicture(placement, 0, 0), toPicture(placement, maze.cols, 0)) / maze.cols;
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  return backdropOf(image, placement, box, Math.min(sharpest, Math.max(3, LARGEST_BACKDROP / longest)));
}
