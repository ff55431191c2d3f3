// Gathers the candidates for one maze, ranks them, and says what casts doubt on the winner.

import type { Doubt, PictureChoices } from '../formats/picture-reading';
import { fromPicture, multiply, type Placement, toPicture } from '../formats/placement';
import { geometryOf, type Point } from '../maze/geometry';
import { type Candidate, candidatesOf } from './candidate';
import { centreSquaresOf } from './centre-line';
import { edgesOf } from './edges';
import { MOST_TRUSTED_GAPS } from './ends';
import { missesGrid } from './layout';
import type { Look } from './look';
import { ontoView } from './look';
import { squaredDistance } from './polygons';
import { sample } from './raster';
import { repeats, resembles } from './same-walls';
import {
  CLOSE_RIVAL,
  CONVINCING,
  HOPELESS,
  PATIENCE,
  PLAUSIBLE,
  SHOWN_ENDS,
  TRUSTWORTHY,
  UNBEATABLE,
  USUAL_GAPS,
} from './score';
import { METHODS, type Method } from './separations';
import type { Subject } from './subject';

/** In pixels looked at. Past it only the few cheap methods are tried, so the work on any picture is bounded. */
const MOST_WORK = 14_000_000;
/** Where the share of dark is this far from a half, the lesser part is plainly the walls. */
const PLAIN_SHARE = 0.15;
/** In corridor widths. Routes that stay this near each other are the same answer. */
const SAME_ROUTE = 2;
/** These bound the work of comparing routes. */
const MOST_ROUTE_POINTS = 1500;
const MOST_RIVALS = 3;

/** The best first. The search stops at a reading that leaves nothing to doubt. */
export function rankedReadings(subject: Subject, choices: PictureChoices, methods: Method[] = METHODS): Candidate[] {
  const edges = edgesOf(subject.overview());
  const found: Candidate[] = [];
  const seen: Look[] = [];
  let work = 0;
  for (const [index, method] of methods.entries()) {
    // A close look at a carpet can use up all the work, and the maze that lies on it must still be looked for.
    if (work > MOST_WORK && (!method.isCheap || (found[0]?.score ?? 0) >= TRUSTWORTHY)) continue;
    if (!isWorthTrying(method, found, subject)) continue;
    const { rarity, looks } = method;
    // Another look may yet show a plain grid's ends, but corridors could only be a worse reading of it.
    const hasGrid = found.length > 0 && isPlainGrid(found[0]);
    // Its doors are judged by their tones, so even a look with the same walls may open a gap.
    const lacksWay = hasGrid && !found[0].path;
    for (const look of looks(subject, choices)) {
      if (!look || (!lacksWay && seen.some((earlier) => addsNothing(look, earlier, found)))) continue;
      seen.push(look);
      const leastToMatter = Math.max(HOPELESS, (found[0]?.score ?? 0) - CLOSE_RIVAL);
      for (const candidate of candidatesOf(look, { choices, edges, rarity, hasGrid, leastToMatter })) {
        found.push(candidate);
        found.sort((one, other) => other.score - one.score);
        // Blocks may make a maze with dark and light exchanged too, which is the second way.
        const isEitherWay = candidate.evidence.fit === 'block grid' && Math.abs(subject.darkShare - 0.5) < PLAIN_SHARE;
        if (isConvincing(found[0]) && (index > 0 || !isEitherWay)) return found;
      }
      work += look.darkness.data.length;
      if ((work > MOST_WORK && !method.isCheap) || !isWorthTrying(method, found, subject)) break;
    }
  }
  return found;
}

function addsNothing(look: Look, earlier: Look, found: Candidate[]): boolean {
  const best = found.find((candidate) => candidate.look === earlier);
  return best && best.score < HOPELESS ? resembles(look, earlier) : repeats(look, earlier);
}

function isWorthTrying(
  { rarity, isOpposite, isCoarse, isLastResort, isClearing, isAdding }: Method,
  found: Candidate[],
  subject: Subject,
): boolean {
  const [best] = found;
  if (!best) return true;
  if (isPlainGrid(best) && (isOpposite || isCoarse || isLastResort || isClearing)) return false;
  if (isAdding && !best.path && lacksNoWall(best)) return false;
  if (isOpposite && areSolvedLines(best)) return false;
  if (isLastResort && found.some(isSolvedWithinBorder)) return false;
  if (isCoarse && best.score >= PLAUSIBLE && subject.isTooFineForOverview(best.look)) return false;
  return isOpposite || !isEnough(best, rarity, isCoarse);
}

function isPlainGrid({ score, evidence }: Candidate): boolean {
  return evidence.fit === 'thin grid' && score >= TRUSTWORTHY;
}

/** A missed wall leaves a loop, or a gap that could be taken for the way out. */
function lacksNoWall(candidate: Candidate): boolean {
  return isPlainGrid(candidate) && candidate.evidence.loops === 0 && candidate.evidence.gaps < USUAL_GAPS;
}

/** Only blocks can be confused with the floor between them. */
function areSolvedLines({ score, path, evidence }: Candidate): boolean {
  return evidence.fit === 'lines' && score >= TRUSTWORTHY && path !== null;
}

/** A grid of blocks has bounds even where it has no border. */
function isSolvedWithinBorder({ score, path, evidence }: Candidate): boolean {
  const isBounded = evidence.gaps <= MOST_TRUSTED_GAPS || evidence.fit === 'block grid';
  return score >= PLAUSIBLE + CLOSE_RIVAL && path !== null && isBounded && evidence.ends > SHOWN_ENDS;
}

/** A third gap may be a wall that the reading missed, and another way may find a grid, so then the search goes on. */
function isEnough({ score, evidence, path, layout }: Candidate, rarity: number, isCoarse?: boolean): boolean {
  return (
    (isCoarse || !missesGrid(layout)) &&
    path !== null &&
    evidence.gaps <= USUAL_GAPS &&
    score >= UNBEATABLE - PATIENCE * rarity
  );
}

function isConvincing(candidate: Candidate): boolean {
  const { score, evidence, path, ends } = candidate;
  const isSettled = evidence.gaps <= USUAL_GAPS && evidence.doubts === 0 && (path !== null || !ends.how);
  return isEnough(candidate, 0) || (isSettled && score >= CONVINCING);
}

/** From a candidate's maze to the picture's own pixels. */
export function placementOf({ look, layout: { placement } }: Candidate): Placement {
  return { ...placement, matrix: multiply(look.view.matrix, placement.matrix) };
}

/** Points along the middle of its route, in the picture's own pixels. */
function routeOf(candidate: Candidate): Point[] {
  const { path, layout } = candidate;
  const [geometry, placement] = [geometryOf(layout.maze), placementOf(candidate)];
  const squares = [
    ...(path && layout.corridor > 1 ? centreSquaresOf(layout.maze, path, layout.corridor) : (path ?? [])),
  ];
  return squares
    .filter((_, index) => index % Math.ceil(squares.length / MOST_ROUTE_POINTS) === 0)
    .map((square) => geometry.centreOf(square))
    .map(({ x, y }) => toPicture(placement, x, y));
}

/** Where a rival that is nearly as good goes another way, in the winner's units. */
function partingFrom(best: Candidate, rivals: Candidate[], route: Point[]): Point | undefined {
  const onMaze = (pixels: Point[]): Point[] => pixels.map((pixel) => fromPicture(placementOf(best), pixel));
  const reach = SAME_ROUTE * best.layout.pitch + (best.path?.length ?? 0) / MOST_ROUTE_POINTS;
  const strayOf = (one: Point[], other: Point[]): Point | undefined =>
    one.find((point) => other.every((each) => squaredDistance(point, each) > reach ** 2));
  return rivals
    .filter(({ score, path }) => path && best.score - score < CLOSE_RIVAL)
    .slice(0, MOST_RIVALS)
    .map((rival) => [onMaze(route), onMaze(routeOf(rival))])
    .flatMap(([own, other]) => strayOf(own, other) ?? strayOf(other, own) ?? [])[0];
}

/** Where the route crosses ink that the winner set aside, but that a plainer and plausible reading took for wall. */
function inkCrossedBy(best: Candidate, rivals: Candidate[], route: Point[]): Point | undefined {
  // Filled cells cut a grid's floor into pieces, and so lower its score, though it is solved.
  const isSolvedGrid = ({ path, evidence }: Candidate): boolean => path !== null && evidence.fit === 'thin grid';
  const plain = rivals.find((each) => each.evidence.rarity === 0 && (each.score >= PLAUSIBLE || isSolvedGrid(each)));
  if (!plain || best.evidence.rarity === 0 || plain.look.isInverted !== best.look.isInverted) return undefined;
  const index = ontoView(plain.look.view, route).findIndex(({ x, y }) => sample(plain.walls.ink, x, y) > 0.5);
  return index < 0 ? undefined : fromPicture(placementOf(best), route[index]);
}

/** The winner's own doubts, and those that its score and its rivals cast. */
export function doubtsAmong([best, ...rivals]: Candidate[]): Doubt[] {
  const { doubts, path, score, layout } = best;
  if (!path) return doubts;
  const route = rivals.length > 0 ? routeOf(best) : [];
  const andAt = (place: Point, text: string): Doubt[] => [...doubts, { text, places: [place] }];
  const crossed = inkCrossedBy(best, rivals, route);
  if (crossed) return andAt(crossed, 'The path crosses ink that was taken for a blot, and not for a wall.');
  const parting = partingFrom(best, rivals, route);
  if (parting) return andAt(parting, 'Another reading fits nearly as well, and goes another way.');
  if (score >= TRUSTWORTHY || doubts.some(({ isOfEnds }) => !isOfEnds)) return doubts;
  const middle = geometryOf(layout.maze).centreOf(path[path.length >> 1]);
  const text = 'This picture was hard to read, so check the path against it.';
  return [...doubts, { text, places: [middle], isOfWhole: true }];
}
