// The ways to tell wall from floor, the commonest first. Each proposes looks at the picture, and none decides.

import type { PictureChoices } from '../formats/picture-reading';
import { project } from '../formats/placement';
import { borderOf } from '../maze/border';
import type { Point } from '../maze/geometry';
import { THICKEST_WALL } from './candidate';
import { colourSeparationsOf, isBlackOnWhite } from './colour-clusters';
import { withColoursAsInk } from './colours';
import { Components, runsOf } from './components';
import { withFaintLines } from './faint-lines';
import { areBlocks } from './find-walls';
import { withWallsFilled } from './hollow-walls';
import { darknessOf, greyOf } from './ink';
import { withoutLettering } from './lettering';
import {
  isOnlyGrain,
  type Look,
  levelOf,
  lookAt,
  lookWithin,
  offView,
  ontoView,
  type Separation,
  USUAL_THRESHOLD,
} from './look';
import { greyClosing } from './morphology';
import { penStrokesOf } from './pen-strokes';
import { withPiecesJoined } from './pieces';
import { negated, thresholded } from './pixelwise';
import { percentile, type Raster, type Rgba } from './raster';
import { areaOf } from './region';
import { withLostBorders, withoutTable } from './sheet';
import type { Subject } from './subject';
import { tilesOf } from './tiles';

export interface Method {
  /** It is for whoever reads the table. */
  name: string;
  /** In the score's points: how much rarer such pictures are than dark walls on light paper. */
  rarity: number;
  /** It is tried only if no other way has found a route within a border. */
  isLastResort?: boolean;
  /** It looks at a small view, and so finds no grid that the other ways missed. */
  isCoarse?: boolean;
  /** It works on a view no larger than the first, however closely the plain look had to be taken. */
  isCheap?: boolean;
  /** It takes the floor of the first look for the walls. */
  isOpposite?: boolean;
  /** It takes away what hides a grid, and so has nothing to add where one is plain. */
  isClearing?: boolean;
  /** It only adds walls, and so finds no way through a maze that lacks none. */
  isAdding?: boolean;
  looks(subject: Subject, choices: PictureChoices): Iterable<Look | null>;
}

/** In percent of a usual wall. The ruling of a page and the shadows of raised walls are paler than this. */
const BOLD_THRESHOLD = 68;
/** A page seldom has more drawings that are as intricate as its maze. */
const MOST_REGIONS = 3;
/** In turns round the maze: twice a bare frame's. */
const INTRICATE = 4;

/** In lengths of the bold walls. Faint lines that come to more are the ruling of a page, or the moiré of a screen. */
const MOST_LIFTED = 4;

/** Of the ink. Where so much is broader than the lines, those may be only the ruling between blocks. */
const LEAST_IN_BLOCKS = 0.4;

/** The quantiles of the tiles that stand for a picture's darkest and lightest tones, stray pixels apart. */
const [DARKEST, LIGHTEST] = [0.02, 0.98];

export const METHODS: Method[] = [
  { name: 'tone', rarity: 0, looks: (subject) => [subject.plainLook()] },
  {
    name: 'tone, with light and dark exchanged',
    rarity: 0.7,
    isOpposite: true,
    looks: (subject, { isInverted }) =>
      isInverted === undefined && !hasThinLines(subject) ? [subject.byTone(!subject.isLikelyInverted)] : [],
  },
  { name: 'one region of the page', rarity: 0, looks: fromPlainLook(regionsAlone) },
  {
    name: 'outlines filled in',
    rarity: 0.3,
    looks: retouching(({ image, walls, isInverted }) => withWallsFilled(image, walls, isInverted)),
  },
  {
    name: 'every colour as ink',
    rarity: 0.5,
    looks: retouching(({ image, hues, isInverted }) => withColoursAsInk(image, hues, isInverted)),
  },
  { name: 'letters set aside', rarity: 0.5, isClearing: true, looks: fromPlainLook(unlettered) },
  { name: 'faint lines', rarity: 0.5, isAdding: true, looks: unlessTuned(fromPlainLook(faintLines)) },
  { name: 'blocks on a dark page', rarity: 0.5, looks: unlessTuned(aroundCorridors) },
  { name: 'the sheet alone', rarity: 0.3, isCheap: true, looks: onSheet },
  { name: 'pen strokes', rarity: 0.7, isCheap: true, looks: unlessTuned(penStrokes) },
  { name: 'bold ink alone', rarity: 0.7, looks: unlessTuned(fromPlainLook(boldInk)) },
  { name: 'colour and texture', rarity: 1, isCheap: true, isCoarse: true, looks: unlessTuned(byColour) },
  { name: 'blocks on a ruled ground', rarity: 0.3, isLastResort: true, looks: fromPlainLook(unruled) },
  { name: 'walls in pieces', rarity: 0.5, isCheap: true, isLastResort: true, looks: unlessTuned(joinedPieces) },
  { name: 'an open field', rarity: 0.5, isCheap: true, isLastResort: true, looks: openField },
];

/** Whether the first look found intricate lines. The paper between those cannot be the walls. */
function hasThinLines(subject: Subject): boolean {
  const walls = subject.plainLook()?.walls;
  return walls !== undefined && walls.corridor > THICKEST_WALL * walls.thickness && walls.intricacy > INTRICATE;
}

/** The user's own threshold is not second-guessed. */
function unlessTuned(looks: Method['looks']): Method['looks'] {
  return (subject, choices) => (choices.threshold === undefined ? looks(subject, choices) : []);
}

function fromPlainLook(looks: (plain: Look, subject: Subject) => Iterable<Look | null>): Method['looks'] {
  return (subject) => {
    const plain = subject.plainLook();
    return plain && !isOnlyGrain(plain) ? looks(plain, subject) : [];
  };
}

function retouching(retouch: (plain: Look) => Rgba | null): Method['looks'] {
  return fromPlainLook((plain, { bounds }) => {
    const { view, isInverted, threshold } = plain;
    const image = retouch(plain);
    return image ? [lookAt({ view, isInverted, threshold, image }, bounds)] : [];
  });
}

function* regionsAlone(plain: Look, subject: Subject): Iterable<Look | null> {
  const regions = plain.corners ? [] : subject.regions();
  if (regions.length > 1) for (const outline of regions.slice(0, MOST_REGIONS)) yield lookWithin(plain, outline);
}

function faintLines(plain: Look, { bounds }: Subject): (Look | null)[] {
  const { thickness, corridor } = plain.walls;
  if (areBlocks(thickness, corridor)) return [];
  const darkness = withFaintLines(plain.darkness, Math.max(3, Math.round(thickness)));
  const look = lookAt({ ...plain, darkness }, bounds);
  return look && look.walls.intricacy < MOST_LIFTED * plain.walls.intricacy ? [look] : [];
}

function unlettered(plain: Look, { bounds }: Subject): (Look | null)[] {
  const darkness = withoutLettering(plain);
  return darkness ? [lookAt({ ...plain, darkness }, bounds)] : [];
}

function unruled(plain: Look, { bounds }: Subject): (Look | null)[] {
  const { thickness, corridor, allInk } = plain.walls;
  if (corridor < THICKEST_WALL * thickness) return [];
  const darkness = negated(greyClosing(negated(plain.darkness), Math.ceil(thickness) + 1));
  const inkIn = (mask: Raster): number => areaOf(new Components(mask, true).regions);
  const hasBlocks = inkIn(thresholded(darkness, plain.level)) > LEAST_IN_BLOCKS * inkIn(allInk);
  return hasBlocks ? [lookAt({ ...plain, darkness, grey: undefined }, bounds)] : [];
}

function boldInk(plain: Look, { bounds }: Subject): (Look | null)[] {
  return [lookAt({ ...plain, threshold: BOLD_THRESHOLD }, bounds)];
}

function penStrokes({ first: view, isLikelyInverted: isInverted, bounds }: Subject): (Look | null)[] {
  const grey = greyOf(view.image, isInverted);
  const darkness = penStrokesOf(grey);
  return darkness ? [lookAt({ view, isInverted, threshold: USUAL_THRESHOLD, darkness, grey }, bounds)] : [];
}

function joinedPieces(subject: Subject, choices: PictureChoices): (Look | null)[] {
  const { first: view, bounds } = subject;
  const isInverted = choices.isInverted ?? isOnDark(subject);
  const tones = darknessOf(greyOf(view.image, isInverted));
  const darkness = tones && withPiecesJoined(tones, levelOf(USUAL_THRESHOLD));
  return darkness ? [lookAt({ view, isInverted, threshold: USUAL_THRESHOLD, darkness }, bounds)] : [];
}

function* onSheet(subject: Subject, choices: PictureChoices): Iterable<Look | null> {
  const sheet = sheetOf(subject, choices);
  if (!sheet) return;
  yield lookAt(sheet, subject.bounds);
  const { view, outline } = sheet;
  if (outline.length !== 4) return;
  // The maze may fill the sheet to its edges.
  const card = withLostBorders(view.image, outline);
  yield lookAt(
    { ...sheet, image: withoutTable(view.image, card) },
    { ...subject.bounds, corners: offView(view, card) },
  );
}

function sheetOf(subject: Subject, choices: PictureChoices): (Separation & { outline: Point[] }) | null {
  const found = choices.isInverted || choices.corners ? null : subject.sheet();
  const view = found && subject.viewOfSheet();
  if (!view) return null;
  const outline = ontoView(view, found);
  const threshold = choices.threshold ?? USUAL_THRESHOLD;
  return { view, isInverted: false, threshold, image: withoutTable(view.image, outline), outline };
}

/** Obstacles with no border of their own, between two marked ends. The edge of the sheet or of the picture is the border. */
function openField(subject: Subject, choices: PictureChoices): (Look | null)[] {
  const { first: view, isLikelyInverted: isInverted } = subject;
  const mayHaveEnds = subject.bounds.clicks?.length || mayHaveMarks(subject.byTone(isInverted)) || subject.sheet();
  if (choices.corners || !mayHaveEnds) return [];
  const { width, height } = view.image;
  const whole = [0, 1, 2, 3].map((corner) => ({ x: corner % 3 ? width : 0, y: corner > 1 ? height : 0 }));
  const { outline, ...field } = sheetOf(subject, choices) ?? {
    view,
    isInverted,
    threshold: choices.threshold ?? USUAL_THRESHOLD,
    outline: whole,
  };
  return [lookAt({ ...field, fence: outline }, subject.bounds)];
}

/** With no look, as where obstacles alone make no walls, nothing is known of the marks. */
function mayHaveMarks(look: Look | null): boolean {
  return look === null || runsOf(look.hues).starts.length > 0;
}

function* byColour(subject: Subject): Iterable<Look | null> {
  const view = subject.overview();
  if (isBlackOnWhite(view.image, greyOf(subject.first.image, false))) return;
  for (const found of colourSeparationsOf(view.image))
    yield lookAt({ view, isInverted: false, threshold: USUAL_THRESHOLD, ...found }, subject.bounds);
}

/** Whether the picture's edge is mostly on the dark side of its tones. */
function isOnDark({ first }: Subject): boolean {
  const { width, height, mean, lowest, highest } = tilesOf(greyOf(first.image, false));
  const rim = Array.from(borderOf({ rows: height, cols: width }), (tile) => mean[tile]);
  return 2 * percentile(rim, 0.5) < percentile(lowest, DARKEST) + percentile(highest, LIGHTEST);
}

/** On a dark page, a block maze's border has no outer edge. Its corridors have one, a wall's width inside that. */
function aroundCorridors(subject: Subject, { isInverted, corners }: PictureChoices): (Look | null)[] {
  const corridors = isInverted === undefined && !corners && isOnDark(subject) ? subject.byTone(true) : null;
  if (!corridors) return [];
  const { box, corridor, thickness } = corridors.walls;
  if (isOnlyGrain(corridors) || !areBlocks(thickness, corridor) || !areBlocks(corridor, thickness)) return [];
  const { x: left, y: top } = project(corridors.view.matrix, box.left - corridor, box.top - corridor);
  const { x: right, y: bottom } = project(corridors.view.matrix, box.right + corridor, box.bottom + corridor);
  const view = subject.viewOf({ left, top, right, bottom });
  return [lookAt({ view, isInverted: false, threshold: USUAL_THRESHOLD }, subject.bounds)];
}
