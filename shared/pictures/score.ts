// The one score by which all readings of a picture are ranked. A point makes a reading about twice as likely.
import type { FloorEvidence } from './evidence';

export interface Evidence extends FloorEvidence {
  /** Of the way in which wall was told from floor, in points. */
  rarity: number;
  fit: 'thin grid' | 'block grid' | 'lines' | 'patches';
  /** The share of the corridors that are of about the usual width. */
  regularity: number;
  /** How many openings the border has. Infinite if there is no border. */
  gaps: number;
  /** The shares of the picture's edges that run along the walls: of those within the maze, and of all. */
  edges: { within: number; overall: number };
  /** From 0 to 1: how plainly the picture shows two ends, and no third. */
  ends: number;
  /** The picture has one mark for a start and one for an end, and the reading puts its ends elsewhere. */
  ignoresMarks: boolean;
  /** The route's length, in diagonals of the maze. 0 if there is none. */
  route: number;
  /** In corridor widths: how far the user's clicks lie from the floor. */
  clicksOff: number;
  doubts: number;
}

/** Below this, no small change could make a reading a maze. */
export const HOPELESS = 0;
/** Below this, a reading is no maze. */
export const PLAUSIBLE = 4;
/** Below this, the user is told that the picture was hard to read. */
export const TRUSTWORTHY = 7.5;
/** From this on, a reading with no doubts ends the search. */
export const CONVINCING = 8.5;
/** From this on, a solved reading is enough whatever its doubts. */
export const UNBEATABLE = 10.7;
/** For each point of its rarity, how much worse than that the best so far must be for a way to be worth its time. */
export const PATIENCE = 4;
/** A reading that is nearer the best than this, and gives another answer, casts doubt on it. */
export const CLOSE_RIVAL = 0.7;

/** A border has a way in and a way out. */
export const USUAL_GAPS = 2;
/** Of `ends`. Below it, the ends are more guessed than shown. */
export const SHOWN_ENDS = 0.5;

/** Walls seldom fall on a grid by chance. */
const FIT_POINTS: Record<Evidence['fit'], number> = { 'thin grid': 2.5, 'block grid': 2, lines: 0, patches: 0 };

/** Runs straight from one point to the other, and stays level beyond them. */
function ramp(value: number, [from, least]: number[], [to, most]: number[]): number {
  return least + (most - least) * Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** Each piece of evidence, in points. The pairs are a measure and what it earns. */
function pointsOf(evidence: Evidence): Record<string, number> {
  const { joined, winding, cells, loops, regularity, gaps, edges, ends, route, clicksOff, doubts } = evidence;
  return {
    rarity: -evidence.rarity,
    // A chart lies on a grid too, so the fit counts only as far as the cells join up.
    fit: FIT_POINTS[evidence.fit] * joined,
    // Any photograph has dark patches with room between them, so broad walls need plainer corridors than lines do.
    patches: evidence.fit === 'patches' ? ramp(regularity, [0.72, -2], [0.9, -0.5]) : 0,
    // A table, a crossword or a QR code is all small pockets.
    joined: ramp(joined, [0.1, -5], [0.95, 2.5]),
    // The cells of a table are plain rooms, however large.
    winding: ramp(Math.log2(winding), [0, -5], [1.4, 1.5]),
    // A few letters that ran together make a maze of a few cells.
    size: ramp(cells, [4, -4], [16, 0]),
    // Walls that were missed leave loops.
    loops: ramp(loops, [0, 0], [0.2, -2.5]),
    regularity: ramp(regularity, [0.4, -2], [0.95, 1]),
    border: ramp(Math.log2(gaps), [1, 0], [4, -3]),
    // A reading must account for the ink within the maze, and should for much of the page's.
    explained: ramp(edges.within, [0.4, -3], [0.95, 0.7]),
    prominence: ramp(Math.log2(edges.overall), [-5, -4], [-0.5, 0]),
    ends: 1.5 * ends,
    marks: evidence.ignoresMarks ? -1.5 : 0,
    // Nobody sets a maze whose ends are next door to each other.
    route: route > 0 ? ramp(route, [0.1, -1], [0.7, 2.5]) : 0,
    clicks: ramp(clicksOff, [1, 0], [4, -6]),
    doubts: -0.5 * doubts,
  };
}

export function scoreOf(evidence: Evidence): number {
  return Object.values(pointsOf(evidence)).reduce((sum, points) => sum + points);
}
