// From a picture to a maze. docs/architecture.md lists the stages.

import type { Bitmap, Platform } from '../drawing/platform';
import type { Doubt, PageMaze, PictureChoices, PictureReading } from '../formats/picture-reading';
import { multiply } from '../formats/placement';
import { NotAMaze, type Opened, plainReading } from '../formats/reading';
import { geometryOf } from '../maze/geometry';
import type { Maze, ShapedMaze } from '../maze/maze';
import { lineOf, lineOnPicture } from './answer';
import { backdropFor } from './backdrop';
import type { Candidate } from './candidate';
import { hasCrossings } from './crossings';
import { fitTiling } from './fit-tiling';
import type { Layout } from './layout';
import { type Look, offView, USUAL_THRESHOLD } from './look';
import { obeyWords } from './named-ends';
import { type MazeOnPage, Page } from './page';
import { doubtsAmong, placementOf, rankedReadings } from './ranking';
import { PLAUSIBLE, TRUSTWORTHY } from './score';

const SHAPE_WORDS: Record<ShapedMaze['shape'], string> = { round: 'round', hex: 'hexagonal', triangle: 'triangular' };
/** What holds for the cells of any tiling that fits. */
const CELLS: Pick<Layout, 'kind' | 'isThin' | 'corridor' | 'unsure' | 'blots'> = {
  kind: 'grid',
  isThin: true,
  corridor: 1,
  unsure: () => [],
  blots: () => [],
};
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

  const plain = (best?.score ?? 0) < TRUSTWORTHY || !best?.path || best.look.tips ? page.whole.plainLook() : null;
  const isInsisted = Boolean(choices.kind ?? choices.corners);
  if (plain && !chosen && !isInsisted && isWeave(plain, readings)) throw new NotAMaze(CROSSINGS);
  // Whoever shows both ends has seen a maze there.
  const isVouchedFor = isInsisted || Boolean(choices.ends?.start && choices.ends.end && best?.path);
  if (!best || (best.score < PLAUSIBLE && !isVouchedFor))
    throw new NotAMaze(`No ${choices.kind === 'grid' ? 'square grid' : 'maze'} was found in this picture.`);

  const { look, layout, ends } = best;
  const doubts = doubtsAmong(readings);
  obeyWords(best);
  const isSure = best.evidence.doubts === 0 && doubts.length === 0 && (best.path !== null || !ends.how);
  const tiled = layout.kind === 'free-form' && isSure && !choices.kind ? fitTiling(best) : null;
  const { maze, placement, kind, isThin, corridor, unsure, blots } = tiled ? { ...CELLS, ...tiled } : layout;
  const what =
    kind === 'grid'
      ? `a ${tiled ? SHAPE_WORDS[tiled.maze.shape] : isThin ? 'thin-walled' : 'block'} maze`
      : 'corridors';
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
    unsure: unsure(),
    // They matter only once there is no path, and a reading that nobody sees is never edited.
    blots: wantsBackdrop || !best.path ? blots() : [],
    endDoubts: [...severalMazes(mazes, maze), ...doubts],
    mazes: mazes.map(pageMazeOf),
    backdrop: wantsBackdrop ? backdropFor(maze, placement, kind, look.view.image) : null,
  };
  const onPicture = { ...placement, matrix: multiply(look.view.matrix, placement.matrix) };
  return { maze, reading: { ...plainReading(summary.join('; ')), endsFound: ends.how, placement: onPicture, picture } };
}

/** A drawing beside a maze has lines that pass behind each other too, but then the maze's own thin walls are solved. */
function isWeave(plain: Look, readings: Candidate[]): boolean {
  const isFlat = ({ look, path, score, evidence }: Candidate): boolean =>
    path !== null && score >= PLAUSIBLE && evidence.fit !== 'patches' && !look.tips;
  return !readings.some(isFlat) && hasCrossings(plain.walls);
}

function severalMazes({ length }: MazeOnPage[], maze: Maze): Doubt[] {
  const { width, height } = geometryOf(maze);
  const text = `This picture holds ${length} mazes, and this is the first.`;
  return length > 1 ? [{ text, places: [{ x: width / 2, y: height / 2 }], isOfWhole: true }] : [];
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
