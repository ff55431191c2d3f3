// Pictures that need no interpreting: ours, which carry their maze, and those of one flat colour a square.

import { hasPngSignature } from 'fast-png';
import { interpret } from '../../formats/interpret';
import type { Choices, Opened, Unopened } from '../../formats/reading';
import { NotFlat, orProblem } from '../../formats/reading';
import type { Rgba } from '../raster';
import { embeddedInPng, embeddedInSvg } from './embedded';
import { parseFlat } from './flat-picture';
import { pictureTypeOf } from './picture-type';
import type { Pixels } from './png-pixels';
import { pixelsOf } from './png-pixels';

export function isPicture(bytes: Uint8Array): boolean {
  return hasPngSignature(bytes) || pictureTypeOf(bytes) !== null;
}

export function readExactPicture(bytes: Uint8Array, choices: Choices): Opened | Unopened {
  return orProblem(() => {
    if (hasPngSignature(bytes)) return embeddedInPng(bytes) ?? readFlat(pixelsOf(bytes), choices);
    const embedded = pictureTypeOf(bytes)?.type === 'svg' && embeddedInSvg(new TextDecoder().decode(bytes));
    if (embedded) return embedded;
    throw new NotFlat('It is a picture, and not a flat PNG.');
  });
}

/** For a decoded picture of some other type, in case it is one flat colour a square. */
export function readFlatPixels({ width, height, data }: Rgba, choices: Choices): Opened | Unopened {
  const colourAt = (x: number, y: number): number => {
    const at = 4 * (y * width + x);
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  };
  return orProblem(() => readFlat({ width, height, palette: [], colourAt }, choices));
}

function readFlat(pixels: Pixels, choices: Choices): Opened | Unopened {
  const parsed = parseFlat(pixels);
  const result = interpret(parsed, choices);
  if (!parsed.isDrawing || choices.picture?.kind === 'pixels') return result;
  const [guess, question] = 'maze' in result ? [result] : [result.guess, result];
  return {
    problem: 'Its corridors are many pixels wide, so it is a drawing of a maze.',
    isPicture: true,
    guess,
    question,
  };
}
