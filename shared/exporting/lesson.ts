// A lesson is a maze with all that is on show of it. One form serves a link, a file and what a reload restores.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { WALL_STYLE_IDS } from '../drawing/walls';
import { END_PLACES, type EndPlaces } from '../generators/ends';
import { GENERATOR_IDS } from '../generators/registry';
import { SHAPE_IDS } from '../maze/shapes';
import { formatCount } from '../maze/words';
import { OUTLINE_IDS } from '../outlines/built-in-outlines';
import { SOLVER_IDS } from '../solvers/registry';
import { RulesSchema } from '../solvers/rules-schema';
import { isSetup } from '../solvers/setup';

const [FORMAT, VERSION] = ['mazesolve-lesson', 1];
const FRAGMENT = '#lesson=';
/** Mail and course sites begin to cut links that are longer. */
export const LONGEST_LINK = 8000;
export const MAX_LESSON_BYTES = 30_000_000;
/** A link must not be able to keep a stranger's computer busy for long. */
export const MAX_LESSON_SQUARES = 25_000_000;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const words = v.pipe(v.string(), v.maxLength(300));

const Recipe = v.object({
  generator: v.picklist(GENERATOR_IDS),
  shape: v.picklist(SHAPE_IDS),
  rows: whole,
  cols: whole,
  seed: whole,
  ends: v.optional(v.picklist(Object.keys(END_PLACES) as EndPlaces[])),
  loops: v.number(),
  terrain: v.boolean(),
  outline: v.optional(v.picklist(OUTLINE_IDS)),
});
export type Recipe = v.InferOutput<typeof Recipe>;

const Place = v.object({
  tab: words,
  /** Those of the user's settings that decide what is seen. */
  settings: v.object({
    solver: v.picklist(SOLVER_IDS),
    rules: RulesSchema,
    compared: v.pipe(v.array(v.pipe(v.string(), v.check(isSetup))), v.minLength(2), v.maxLength(10)),
    walls: v.picklist(WALL_STYLE_IDS),
    showsScores: v.boolean(),
    showsVisits: v.boolean(),
    showsParents: v.boolean(),
    showsHeat: v.optional(v.boolean(), false),
    showsAllPaths: v.optional(v.boolean(), false),
    hasFog: v.boolean(),
    playLook: v.optional(v.picklist(WALL_STYLE_IDS), 'paths'),
  }),
  /** Null with no run on show. Its step is null once it has finished. */
  run: v.nullable(v.object({ seed: whole, step: v.nullable(whole), isPlaying: v.optional(v.boolean()) })),
  /** For a generator's run, which is shown in place of the search. */
  carving: v.optional(v.object({ step: v.nullable(whole), isPlaying: v.boolean() })),
});
export type Place = v.InferOutput<typeof Place>;

const Lesson = v.object({
  name: words,
  /** What makes it, or else the text of its file. */
  maze: v.union([Recipe, v.string()]),
  ...Place.entries,
});
export type Lesson = v.InferOutput<typeof Lesson>;

export function writeLesson(lesson: Lesson | Place): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...lesson });
}

function parse<Schema extends v.GenericSchema>(schema: Schema, text: string): v.InferOutput<Schema> {
  const stored = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT), version: whole })),
    text.trim(),
  );
  if (!stored.success) throw new Error('It is damaged, or is no lesson.');
  if (stored.output.version > VERSION)
    throw new Error(
      `It is version ${stored.output.version} of the format, from a later MazeSolve. This one reads up to version ${VERSION}.`,
    );
  const result = v.safeParse(schema, stored.output, { abortEarly: true });
  if (!result.success) throw new Error(`It is damaged: its “${v.getDotPath(result.issues[0])}” is missing or wrong.`);
  return result.output;
}

export function readPlace(text: string): Place {
  return parse(Place, text);
}

export function readLesson(text: string): Lesson {
  const lesson = parse(Lesson, text);
  const { maze } = lesson;
  if (typeof maze !== 'string' && maze.rows * (maze.outline ? maze.rows : maze.cols) > MAX_LESSON_SQUARES)
    throw new RangeError(`Its maze is too large. A lesson can have ${formatCount(MAX_LESSON_SQUARES)} squares.`);
  return lesson;
}

/** It is all in the fragment, which a browser sends to no server. The length and a checksum come before it. */
export function linkTo(address: string, lesson: Lesson): string {
  const bytes = new TextEncoder().encode(writeLesson(lesson));
  const head = [bytes.length, crc32.buf(bytes) >>> 0].map((number) => number.toString(36));
  // A link that ends in a dash or an underscore loses it in many mail programs.
  return `${address}${FRAGMENT}${[...head, toBase64url(deflateSync(bytes, { level: 9 })), 'z'].join('.')}`;
}

export function isLessonLink(text: string): boolean {
  return /^\s*<?\S*#lesson=/.test(text.slice(0, 2000));
}

/** Mail may have broken it into lines. */
export function readLink(link: string): Lesson {
  const [length, checksum, data = ''] = link
    .slice(link.indexOf(FRAGMENT) + FRAGMENT.length)
    .replace(/[\s>]/g, '')
    .split('.');
  const size = Number.parseInt(length, 36);
  const damaged = new Error('It is damaged or cut short. Ask for it again, and copy all of it.');
  if (data === '') throw damaged;
  if (size > MAX_LESSON_BYTES) throw new RangeError(`It is too large. A lesson can have ${MAX_LESSON_BYTES / 1e6} MB.`);
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(fromBase64url(data), { out: new Uint8Array(size) });
  } catch {
    throw damaged;
  }
  if (crc32.buf(bytes) >>> 0 !== Number.parseInt(checksum, 36)) throw damaged;
  return readLesson(new TextDecoder().decode(bytes));
}
