import type { Item } from '../../shared/drawing/drawing';
import type { Doubt } from '../../shared/formats/picture-reading';
import type { Placement } from '../../shared/formats/placement';
import type { Choices, Reading } from '../../shared/formats/reading';
import type { Line } from '../../shared/maze/geometry';
import type { Bytes, Maze } from '../../shared/maze/maze';
import { hasTerrain, isGrid, missingEnds } from '../../shared/maze/maze';
import { openMaze } from '../../shared/open';
import { answerOnPicture, lineOf } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { writeSavedPicture } from '../../shared/pictures/files/saved-picture';
import { solve } from '../../shared/solvers/solve';
import type { Drawable } from './drawable';
import { drawable } from './drawable';
import { workerPlatform } from './platform';

export interface Read {
  /** With a problem too, this is a guess for the user to confirm. */
  opened: (Drawable & { reading: Reading; answer: Answer }) | null;
  problem: string | null;
  isPicture: boolean;
}

/** A file's bytes and, for an SVG drawing, what the window made of them. */
export interface Encoded {
  bytes: Bytes;
  decoded?: ImageBitmap | null;
}

/** What solving a maze that was read from a picture must know of that reading. */
export interface PictureFacts {
  corridor: number;
  unsure: number[];
  blots: number[];
  /** The squares that the user has changed. */
  mended?: number[];
}

/** The shortest way through a picture's maze, and what casts doubt on it. */
export interface Answer {
  route: Line | null;
  doubts: Doubt[];
}

function answerJob({ maze, picture }: { maze: Maze; picture?: PictureFacts }): Answer {
  if (!picture || missingEnds(maze).length > 0) return { route: null, doubts: [] };
  const { path } = solve('queue', maze);
  const doubts = isGrid(maze) ? routeDoubts(maze, picture.unsure, picture.corridor, { ...picture, path }) : [];
  return { route: path && lineOf(maze, path, picture.corridor), doubts };
}

async function readJob({ bytes, decoded, choices }: Encoded & { choices: Choices }): Promise<Read> {
  const result = await openMaze(bytes, workerPlatform(decoded), choices, true);
  const [opened, problem, isPicture = false] =
    'maze' in result ? [result, null] : [result.guess, result.problem, result.isPicture];
  if (!opened) return { opened: null, problem, isPicture };
  const { maze, reading } = opened;
  const isOnTerrain =
    reading.symbols.length > 0 ? reading.symbols.some(({ role }) => role === 'terrain') : hasTerrain(maze);
  return {
    opened: {
      ...drawable(maze, isOnTerrain),
      reading,
      answer: answerJob({ maze, picture: reading.picture && { ...reading.picture, mended: reading.saved?.mended } }),
    },
    problem,
    isPicture,
  };
}

/** The jobs that read a file, or draw on the picture that it holds. */
export const READING_JOBS = {
  read: readJob,
  answer: answerJob,
  writePicture: writeSavedPicture,
  async answerOnPicture(input: Encoded & { line: Line; placement: Placement; corridor: number; mends: Item[] }) {
    const { bytes, line, placement, corridor, mends } = input;
    const platform = workerPlatform(input.decoded);
    return answerOnPicture(await platform.decode(bytes), line, placement, corridor, platform, { mends });
  },
};
