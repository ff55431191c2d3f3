// Opening a file: it is a picture or a text, and goes to the reader of that kind.

import type { Platform } from './drawing/platform';
import type { Choices, Opened, Unopened } from './formats/reading';
import type { Bytes } from './maze/maze';
import { isPicture, readExactPicture } from './pictures/files/exact';
import { openPicture } from './pictures/open-picture';
import { readText } from './text/read';

/** Reads text, and pictures that hold a maze exactly. It goes by content alone, and never throws on bad input. */
export function readMaze(bytes: Uint8Array, choices: Choices = {}): Opened | Unopened {
  return isPicture(bytes) ? readExactPicture(bytes, choices) : readText(bytes, choices);
}

/** As `readMaze`, but it reads photographs, scans and drawings too. */
export async function openMaze(
  bytes: Bytes,
  platform: Platform,
  choices: Choices = {},
  wantsBackdrop: boolean = false,
): Promise<Opened | Unopened> {
  return isPicture(bytes) ? openPicture(bytes, platform, choices, wantsBackdrop) : readText(bytes, choices);
}
