// Opening a file: it is a picture or a text, and goes to the reader of that kind.

import type { Platform } from './drawing/platform';
import { type Choices, type Opened, orProblem, type Unopened } from './formats/reading';
import type { Bytes } from './maze/maze';
import { isPicture, readExactPicture } from './pictures/files/exact';
import { isSavedPicture, readSavedPicture } from './pictures/files/saved-picture';

import { readText } from './text/read';

/** Reads text, and pictures that hold a maze exactly. It goes by content alone, and never throws on bad input. */
export function readMaze(bytes: Uint8Array, choices: Choices = {}): Opened | Unopened {
  if (isSavedPicture(bytes)) return orProblem(() => readSavedPicture(bytes));
  return isPicture(bytes) ? readExactPicture(bytes, choices) : readText(bytes, choices);
}

/** As `readMaze`, but it reads photographs, scans and drawings too. */
export async function openMaze(
  bytes: Bytes,
  platform: Platform,
  choices: Choices = {},
  wantsBackdrop: boolean = false,
): Promise<Opened | Unopened> {
  if (isSavedPicture(bytes) ? !wantsBackdrop : !isPicture(bytes)) return readMaze(bytes, choices);
  // The reader of photographs takes longer to load than a small maze does to solve.
  const { openPicture, withBackdrop } = await import('./pictures/open-picture');
  return isSavedPicture(bytes)
    ? withBackdrop(readMaze(bytes), platform)
    : openPicture(bytes, platform, choices, wantsBackdrop);
}
