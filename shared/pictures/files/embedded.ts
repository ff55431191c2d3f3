// A drawing with thin walls cannot show every maze exactly, so ours carry the maze itself as well.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import { deflateSync, inflateSync } from 'fflate';
import type { Transform } from '../../drawing/to-canvas';
import { readJson, writeJson } from '../../formats/json';
import { type Opened, plainReading } from '../../formats/reading';
import type { Bytes, Maze } from '../../maze/maze';
import { chunksOf, withChunk } from './png-pixels';

/** By its capitals, this is a private chunk that an editor must drop if it changes the picture. */
const CHUNK = 'mzSV';
const END_CHUNK_LENGTH = 12;
const IN_SVG = /<!-- mazesolve (-?\d+) ([^>]+) -->\s*$/;
const LONGEST_JSON = 40_000_000;

function recordOf(maze: Maze, { x, y, scale }: Transform): string {
  const json = writeJson(maze);
  return [x, y, scale, json.length, toBase64(deflateSync(json, { level: 1 }))].join(' ');
}

/** Null for a record that is damaged, in which case the picture is read as any other. */
function openRecord(record: string): Opened | null {
  const words = record.split(' ');
  const [x, y, scale, length] = words.map(Number);
  try {
    const json = inflateSync(fromBase64(words[4]), { out: new Uint8Array(Math.min(length, LONGEST_JSON)) });
    const { maze } = readJson(new TextDecoder().decode(json));
    const placement = { matrix: [scale, 0, x, 0, scale, y, 0, 0, 1] };
    return { maze, reading: { ...plainReading('read as a MazeSolve picture'), placement } };
  } catch {
    return null;
  }
}

/** The checksum tells whether the drawing has been edited since. */
export function embedInSvg(svg: string, maze: Maze, transform: Transform): string {
  return `${svg}<!-- mazesolve ${crc32.str(svg)} ${recordOf(maze, transform)} -->\n`;
}

export function embeddedInSvg(text: string): Opened | null {
  const at = text.startsWith('<svg') ? text.lastIndexOf('<!-- mazesolve ') : -1;
  const [, checksum, record] = (at > 0 && IN_SVG.exec(text.slice(at))) || [];
  return record && Number(checksum) === crc32.str(text.slice(0, at)) ? openRecord(record) : null;
}

export function embedInPng(png: Bytes, maze: Maze, transform: Transform): Bytes {
  return withChunk(png, png.length - END_CHUNK_LENGTH, CHUNK, new TextEncoder().encode(recordOf(maze, transform)));
}

export function carriesMaze(png: Uint8Array): boolean {
  return [...chunksOf(png)].some(({ name }) => name === CHUNK);
}

export function embeddedInPng(png: Uint8Array): Opened | null {
  for (const { name, data } of chunksOf(png)) if (name === CHUNK) return openRecord(new TextDecoder().decode(data));
  return null;
}
