// Turns a look into candidates: whole readings, each with its walls, its ends and its score.

import { nearestOpen } from '../editing/nearest-open';
import type { Doubt, PictureChoices } from '../formats/picture-reading';
import { fromPicture } from '../formats/placement';
import { distanceBetween, geometryOf } from '../maze/geometry';
import { END_NAMES, NOWHERE } from '../maze/maze';
import { solve } from '../solvers/solve';
import { Components } from './components';
import { routeDoubts } from './doubts';
import { type Edges, edgesExplained } from './edges';
import { type EndPlace, endPlacesOf, WEIGHTS } from './end-places';
import { type ChosenEnds, CLEAR_LEAD, chooseEnds, MOST_TRUSTED_GAPS } from './ends';
import { floorEvidenceOf, goesRoundOutside, hasBorder, hasMargin, looksExchanged, reachOf } from './evidence';
import { areBlocks, type Walls } from './find-walls';
import { type Layout, layoutsOf, missesGrid } from './layout';
import { type Look, ontoView } from './look';
import { colouredMarksOf, type Mark } from './marks';
import { rasterOf } from './raster';
import { CONVINCING, type Evidence, HOPELESS, PLAUSIBLE, scoreOf, USUAL_GAPS } from './score';

export interface Candidate {
  look: Look;
  walls: Walls;
  layout: Layout;
  ends: ChosenEnds;
  path: Int32Array | null;
  /** About the reading itself. Those about its route follow every edit, and are not among them. */
  doubts: Doubt[];
  evidence: Evidence;
  score: number;
}

/** What every candidate for one picture is judged against. */
export interface Setting {
  choices: PictureChoices;
  edges: Edges;
  rarity: number;
  /** An earlier look has found a plain grid, so this one is not traced as corridors. */
  hasGrid: boolean;
  /** A candidate that scores less can neither win nor cast doubt, so its own doubts are not sought. */
  leastToMatter: number;
}

/** In distances from wall to wall. Narrower ink cannot hold two corridors side by side. */
const NARROWEST_MAZE = 1.8;
/** In corridor widths. Thicker walls are the floor of a thin-walled maze, with dark and light confused. */
export const THICKEST_WALL = 4;
/** Bounds the frames within frames that are peeled away. */
const MOST_FRAMES = 3;
/** Of the walls' edges. If so much of them is no maze, the rest does not make one. */
const NEARLY_ALL = 0.95;

/** The innermost walls come first, since a maze with a border of its own does not need the ink outside that. */
export function* candidatesOf(look: Look, setting: Setting): Iterable<Candidate> {
  const kind = look.tips || look.fence ? 'free-form' : setting.choices.kind;
  if (setting.choices.kind === 'grid' && kind !== 'grid') return;
  const nested = [look.walls];
  for (let inner = look.walls.inner(); inner && nested.length <= MOST_FRAMES; inner = inner.inner())
    nested.unshift(inner);
  let hopeless: Walls | undefined;
  for (const walls of nested) {
    if (hopeless && edgeLengthOf(hopeless) > NEARLY_ALL * edgeLengthOf(walls)) continue;
    const { box, corridor, thickness } = walls;
    if (Math.min(box.right - box.left, box.bottom - box.top) < NARROWEST_MAZE * (corridor + thickness)) continue;
    if (thickness > THICKEST_WALL * corridor && setting.choices.isInverted === undefined) continue;
    const { marks, covered } = colouredMarksOf(look, walls);
    hopeless = walls;
    for (const layout of layoutsOf(look, walls, covered, kind, setting.hasGrid)) {
      const candidate = candidateOf(look, walls, layout, marks, setting);
      if (!candidate) continue;
      if (candidate.score >= HOPELESS) hopeless = undefined;
      yield candidate;
      if (isWholeMaze(candidate)) return;
      // The same walls as corridors could add nothing to a grid that is solved, or that lacks only its ends.
      if (candidate.score >= PLAUSIBLE && (candidate.path || !candidate.ends.how)) break;
    }
  }
}

/** It has a border of its own and a way through, so the ink outside it is something else. */
function isWholeMaze({ score, path, evidence }: Candidate): boolean {
  return score >= CONVINCING && path !== null && evidence.gaps <= USUAL_GAPS;
}

function edgeLengthOf({ intricacy, box }: Walls): number {
  return intricacy * 2 * (box.right - box.left + box.bottom - box.top);
}

function candidateOf(look: Look, walls: Walls, layout: Layout, marks: Mark[], setting: Setting): Candidate | null {
  const { maze, kind, isThin, corridor } = layout;
  const floor = new Components(rasterOf(maze), false);
  const floorEvidence = floorEvidenceOf(layout, floor);
  if (!floorEvidence) return null;

  const clicks = clicksOn(look, layout, setting.choices);
  const shown = clicks.length === END_NAMES.length ? [] : endPlacesOf(layout, look, walls, marks);
  const ends = chooseEnds([...clicks, ...shown], layout, floor);
  for (const name of END_NAMES) maze[name] = ends[name]?.square ?? NOWHERE;
  const path = ends.areJoined ? solve('queue', maze).path : null;
  if (look.fence && !(path && areMarked(ends))) return null;
  const doubts = [...ends.doubts, ...layoutDoubts(look, layout, path, setting.choices)];

  // A border that was made up round some paths counts only if they lead from one end to another.
  const isBorderless = look.tips ? !path : kind === 'grid' && !isThin && !hasBorder(maze);
  // Nor does a field of blocks need one, between two ends that are marked or clicked.
  const isField =
    kind === 'grid' && path !== null && END_NAMES.every((name) => ['mark', 'click'].includes(ends[name]?.kind ?? ''));
  const freeFit = areBlocks(walls.thickness, walls.corridor) ? 'patches' : 'lines';
  const fit = kind === 'grid' ? (isThin ? 'thin grid' : 'block grid') : freeFit;
  const { joined, gaps } = reachOf(layout, floor, fit === 'lines') ?? {
    joined: floorEvidence.joined,
    gaps: layout.gaps.length,
  };
  const evidence: Evidence = {
    ...floorEvidence,
    joined,
    rarity: setting.rarity,
    fit,
    regularity: layout.regularity,
    gaps: isBorderless ? (isField ? MOST_TRUSTED_GAPS : Number.POSITIVE_INFINITY) : gaps,
    edges: edgesExplained(setting.edges, look.view, walls),
    ends: plainnessOf(ends),
    ignoresMarks:
      clicks.length === 0 &&
      END_NAMES.every(
        (name) => ends[name]?.end !== name && marks.some(({ end, alike }) => end === name && alike === 1),
      ),
    route: (path?.length ?? 0) / Math.hypot(maze.rows, maze.cols),
    clicksOff: Math.max(0, ...clicks.map(({ off }) => off / layout.pitch)),
    doubts: doubts.length,
  };
  if (path && scoreOf(evidence) >= setting.leastToMatter)
    evidence.doubts += routeDoubts(maze, layout.unsure(), corridor, { path }).length;
  return { look, walls, layout, ends, path, doubts, evidence, score: scoreOf(evidence) };
}

/** `off` is how far each lies from the floor, in squares. */
function clicksOn(
  { view }: Look,
  { maze, placement }: Layout,
  choices: PictureChoices,
): (EndPlace & { off: number })[] {
  return END_NAMES.flatMap((end) => {
    const pixel = choices.ends?.[end];
    if (!pixel) return [];
    const point = fromPicture(placement, ontoView(view, [pixel])[0]);
    const square = nearestOpen(maze, point);
    const off = distanceBetween(point, geometryOf(maze).centreOf(square));
    return square === NOWHERE ? [] : [{ kind: 'click' as const, square, weight: WEIGHTS.click, end, off }];
  });
}

/** The weaker end against a plain gap, halved if other ends would do as well. */
function plainnessOf({ start, end, lead }: ChosenEnds): number {
  if (!start || !end) return 0;
  const weakest = Math.min(1, Math.max(0, Math.min(start.weight, end.weight) / WEIGHTS.gap));
  return (weakest * (1 + Math.min(1, lead / CLEAR_LEAD))) / 2;
}

/** By the user, or in the colours of a start and an end. */
function areMarked({ start, end }: ChosenEnds): boolean {
  return start?.end === 'start' && end?.end === 'end' && Math.min(start.weight, end.weight) > WEIGHTS.otherColour;
}

function layoutDoubts(look: Look, layout: Layout, path: Int32Array | null, choices: PictureChoices): Doubt[] {
  const { maze, kind, placement, corners } = layout;
  const doubt = (text: string): Doubt[] => [
    { text, places: corners.map((corner) => fromPicture(placement, corner)), isOfWhole: true },
  ];
  if (look.fence) return doubt('No border was found, so the path may go round the outside.');
  if (kind === 'grid' && path && choices.isInverted === undefined && goesRoundOutside(maze, path))
    return doubt('The path goes round the outside, so walls and floor may have been taken for each other.');
  if (kind === 'grid' && !layout.isThin && path && choices.isInverted === undefined && looksExchanged(maze))
    return doubt('A corridor runs all the way round, so walls and floor may have been taken for each other.');
  if (choices.kind) return [];
  if (missesGrid(layout)) return doubt('The walls look square but fit no grid, so some may have been misread.');
  if (kind === 'grid' && !choices.corners && hasMargin(maze))
    return doubt('A corridor runs all the way round, so the outer wall may be only a frame.');
  return [];
}
