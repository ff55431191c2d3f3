// A free-form maze is no more than a rough grid without its picture, so the two are saved together, as JSON.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { readJson, writeJson } from '../../formats/json';
import type { PictureChoices, PictureReading } from '../../formats/picture-reading';
import type { Placement } from '../../formats/placement';
import { NotAMaze, type Opened, plainReading, type Reading } from '../../formats/reading';
import { type Bytes, isGrid, type Maze } from '../../maze/maze';

const FORMAT = 'mazesolve-picture';
const VERSION = 1;
/** Enough of a file to hold its first field, however it was indented. */
const HEAD_BYTES = 64;

const NUMBER = v.pipe(v.number(), v.finite());
const POSITIVE = v.pipe(NUMBER, v.gtValue(0));
const POINT = v.object({ x: NUMBER, y: NUMBER });
const SQUARES = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
const FILE = v.object({
  version: v.literal(VERSION),
  maze: v.unknown(),
  matrix: v.pipe(v.array(NUMBER), v.length(9)),
  mended: SQUARES,
  choices: v.optional(
    v.partial(
      v.object({
        kind: v.literal('free-form'),
        isInverted: v.boolean(),
        threshold: POSITIVE,
        corners: v.pipe(v.array(POINT), v.length(4)),
        at: POINT,
        ends: v.partial(v.object({ start: POINT, end: POINT })),
      }),
    ),
    {},
  ),
  reading: v.object({
    width: POSITIVE,
    height: POSITIVE,
    isInverted: v.boolean(),
    threshold: POSITIVE,
    corners: v.pipe(v.array(POINT), v.length(4)),
    corridor: POSITIVE,
    unsure: SQUARES,
    blots: SQUARES,
    endDoubts: v.array(
      v.object({
        text: v.string(),
        places: v.pipe(v.array(POINT), v.minLength(1)),
        isOfEnds: v.optional(v.boolean()),
        isOfWhole: v.optional(v.boolean()),
      }),
    ),
  }),
  picture: v.string(),
});

export interface PictureToSave {
  maze: Maze;
  /** The picture's own file. */
  bytes: Bytes;
  placement: Placement;
  reading: Omit<PictureReading, 'backdrop' | 'mazes'>;
  /** The squares that the user has changed. */
  mended: number[];
  /** With these, the picture can be read again as it was. */
  choices?: PictureChoices;
}

export function isSavedPicture(bytes: Uint8Array): boolean {
  return new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`).test(
    new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)),
  );
}

export function writeSavedPicture({
  maze,
  bytes,
  placement: { matrix },
  reading,
  mended,
  choices,
}: PictureToSave): Bytes {
  const plain: unknown = JSON.parse(new TextDecoder().decode(writeJson(maze)));
  const file = v.parse(FILE, {
    version: VERSION,
    maze: plain,
    matrix,
    mended,
    choices,
    reading,
    picture: toBase64(bytes),
  });
  return new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, ...file })}\n`);
}

/** With no backdrop, since that needs the picture to be decoded. */
export function readSavedPicture(bytes: Uint8Array): Opened {
  const damaged = new NotAMaze('This saved picture is damaged, or comes from a later version of MazeSolve.');
  let [file, picture]: [v.InferOutput<typeof FILE>?, Bytes?] = [];
  try {
    file = v.parse(FILE, JSON.parse(new TextDecoder().decode(bytes)));
    picture = new Uint8Array(fromBase64(file.picture));
  } catch {
    throw damaged;
  }
  const read = readJson(JSON.stringify(file.maze ?? null));
  if (!isGrid(read.maze) || file.reading.corridor > Math.max(read.maze.rows, read.maze.cols)) throw damaged;
  const reading: Reading = {
    ...plainReading('read as corridors on a picture'),
    isNative: true,
    placement: { matrix: file.matrix },
    picture: { ...file.reading, kind: 'free-form', isThin: false, mazes: [], backdrop: null },
    saved: { picture, mended: file.mended, choices: file.choices },
  };
  return { maze: read.maze, reading };
}
