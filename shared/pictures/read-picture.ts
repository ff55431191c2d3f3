// From a picture to a maze. docs/pictures.md lists the stages.
import { boxOf } from '../drawing/drawing';
import type { Bitmap, Platform } from '../drawing/platform';
import type { Backdrop, Doubt, PageMaze, PictureChoices, PictureReading } from '../formats/picture-reading';
import { toPicture } from '../formats/placement';
import { NotAMaze, type Opened, plainReading } from '../formats/reading';
import { distanceBetween, geometryOf } from '../maze/geometry';
import { lineOf, lineOnPicture } from './answer';
import { backdropOf } from './backdrop';
import type { Candidate } from './candidate';
import { hasCrossings } from './crossings';
import { type Look, offView, USUAL_THRESHOLD } from './look';
import { type MazeOnPage, Page } from './page';
import { doubtsAmong, placementOf, rankedReadings } from './ranking';
import { PLAUSIBLE, TRUSTWORTHY } from './score';

/** The longer side of the picture that is shown under the maze, in pixels. */
const LARGEST_BACKDROP = 1500;
const CROSSINGS = 'Its passages seem to cross over and under each other, and only flat mazes can be solved.';

export function readPicture(
  bitmap: Bitmap,
  choices: PictureChoices,
  platform: Platform,
  wantsBackdrop: boolean,
): Opened {
  const page = new Page(bitmap, choices, platform);
  const pixel = choices.at ?? choices.ends?.start ?? choices.ends?.end;
  const mazes = pixel ? [] : page.mazes();
  const chosen = pixel ? page.mazeAt(pixel, choices.at !== undefined) : mazes[0];
  const readings = chosen?.readings ?? rankedReadings(page.whole, choices);
  const best: Candidate | undefined = readings[0];

  const plain =
    (best?.score ?? 0) < TRUSTWORTHY || !best?.path || best.look.tips
      ? page.whole.byTone(page.whole.isLikelyInverted)
      : null;
  const isInsisted = Boolean(choices.kind ?? choices.corners);
  if (plain && !chosen && !isInsisted && isWeave(plain, readings)) throw new NotAMaze(CROSSINGS);
  // Whoever shows both ends has seen a maze there.
  const isVouchedFor = isInsisted || Boolean(choices.ends?.start && choices.ends.end && best?.path);
  if (!best || (best.score < PLAUSIBLE && !isVouchedFor))
    throw new NotAMaze(`No ${choices.kind === 'grid' ? 'square grid' : 'maze'} was found in this picture.`);

  const { look, layout, ends } = best;
  const { maze, kind, isThin, corridor, unsure, blots } = layout;
  const what = kind === 'grid' ? `a ${isThin ? 'thin-walled' : 'block'} maze` : 'corridors';
  const summary = [`read from a picture as ${what}`, look.isInverted && 'light walls', ends.how].filter(Boolean);
  const picture: PictureReading = {
    width: bitmap.width,
    height: bitmap.height,
    kind,
    isThin,
    isInverted: look.isInverted,
    threshold: choices.threshold ?? USUAL_THRESHOLD,
    corners: offView(look.view, layout.corners),
    corridor,
    unsure,
    blots,
    endDoubts: [...severalMazes(mazes, best), ...doubtsAmong(readings)],
    mazes: mazes.map(pageMazeOf),
    backdrop: wantsBackdrop ? backdropFor(best) : null,
  };
  return { maze, reading: { ...plainReading(summary.join('; ')), placement: placementOf(best), picture } };
}

/** A drawing beside a maze has lines that pass behind each other too, but then the maze's own thin walls are solved. */
function isWeave(plain: Look, readings: Candidate[]): boolean {
  const isFlat = ({ look, path, score, evidence }: Candidate): boolean =>
    path !== null && score >= PLAUSIBLE && evidence.fit !== 'patches' && !look.tips;
  return !readings.some(isFlat) && hasCrossings(plain.walls);
}

function severalMazes({ length }: MazeOnPage[], { layout: { maze } }: Candidate): Doubt[] {
  const { width, height } = geometryOf(maze);
  const text = `This picture holds ${length} mazes, and this is the first.`;
  return length > 1 ? [{ text, places: [{ x: width / 2, y: height / 2 }] }] : [];
}

function pageMazeOf({ outline, readings: [best] }: MazeOnPage): PageMaze {
  const { maze, corridor } = best.layout;
  const mean = (axis: 'x' | 'y'): number =>
    Math.round(outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length);
  return {
    outline,
    at: { x: mean('x'), y: mean('y') },
    route: best.path && lineOnPicture(lineOf(maze, best.path, corridor), placementOf(best)),
  };
}

function backdropFor({ look, layout: { maze, placement, kind } }: Candidate): Backdrop {
  const box = boxOf(maze, kind === 'grid' ? Math.max(1.5, Math.min(maze.rows, maze.cols) / 20) : 0);
  const sharpest = distanceBetween(toPicture(placement, 0, 0), toPicture(placement, maze.cols, 0)) / maze.cols;
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  return backdropOf(look.view.image, placement, box, Math.min(sharpest, Math.max(3, LARGEST_BACKDROP / longest)));
}
