import type { Doubt } from '../../shared/formats/picture-reading';
import { toPicture } from '../../shared/formats/placement';
import type { Choices } from '../../shared/formats/reading';
import { distanceBetween, geometryOf, type Point } from '../../shared/maze/geometry';
import { END_NAMES, type EndName, NOWHERE } from '../../shared/maze/maze';
import type { Answer, PictureFacts } from '../worker/reading-jobs';
import type { Doc } from './doc-slice';
import type { Slice } from './store';

/** In corridor widths. An edit this near a doubtful place shows that the user has looked at it. */
const MEND_REACH = 1.5;

export interface PictureSlice {
  /** It follows every edit, whether or not a solver is on show. Null until the first edit: the doc has it as read. */
  answer: Answer | null;
  /** A picture opens with its answer on it, until a solver or Reset takes over. */
  showsAnswer: boolean;
  refreshAnswer(): void;
}

export function answerOf({ answer, doc }: { answer: Answer | null; doc: Doc }): Answer {
  return answer ?? doc.answer;
}

/** The squares that are no longer as they were read. */
export function mendedIn({ maze, asRead }: Doc): number[] {
  const mended: number[] = [];
  if (!asRead) return mended;
  for (let square = 0; square < maze.squares.length; square++)
    if (maze.squares[square] !== asRead.squares[square]) mended.push(square);
  return mended;
}

export function pictureFactsOf(doc: Doc): PictureFacts | undefined {
  const read = doc.reading?.picture;
  return read && { corridor: read.corridor, unsure: read.unsure, blots: read.blots, mended: mendedIn(doc) };
}

/** The ends that the user has placed or moved. */
export function movedEnds({ maze, asRead }: Doc): EndName[] {
  return END_NAMES.filter((name) => asRead && maze[name] !== NOWHERE && maze[name] !== asRead[name]);
}

/** It is asked on every change of the store, so it looks only at the squares round the place. */
function isMendedNear(place: Point, reach: number, { maze, asRead }: Doc): boolean {
  if (!asRead) return false;
  const geometry = geometryOf(maze);
  for (let y = Math.floor(place.y - reach); y <= place.y + reach; y++) {
    for (let x = Math.floor(place.x - reach); x <= place.x + reach; x++) {
      const square = geometry.nodeAt(x, y);
      const isChanged = square !== NOWHERE && maze.squares[square] !== asRead.squares[square];
      if (isChanged && distanceBetween(geometry.centreOf(square), place) <= reach) return true;
    }
  }
  return false;
}

/** The doubts about the reading that the user has not dismissed, nor settled by moving an end or mending the place. */
export function endDoubtsOf(doc: Doc): Doubt[] {
  const picture = doc.reading?.picture;
  if (!picture || doc.isTrusted) return [];
  const isMended = (place: Point): boolean => isMendedNear(place, MEND_REACH * picture.corridor, doc);
  return picture.endDoubts.filter(({ isOfEnds, isOfWhole, places }) =>
    isOfEnds ? movedEnds(doc).length === 0 : isOfWhole || !places.every(isMended),
  );
}

/** How the maze was read, with the ends that the user has shown since, so that another reading keeps them. */
export function choicesWithEnds(doc: Doc): Choices {
  const { maze, reading, choices } = doc;
  const ends = { ...choices.picture?.ends };
  if (!reading?.picture || !reading.placement) return choices;
  for (const name of movedEnds(doc)) {
    const { x, y } = geometryOf(maze).centreOf(maze[name]);
    ends[name] = toPicture(reading.placement, x, y);
  }
  return { ...choices, picture: { ...choices.picture, ends } };
}

export const pictureSlice: Slice<PictureSlice> = (set, get) => ({
  answer: null,
  showsAnswer: true,

  refreshAnswer() {
    // One that is on its way notices the edit itself, and during a long stroke an answer one edit behind will do.
    if (!get().doc.reading?.picture || get().tasks.answer) return;
    void get().startTask('answer', { label: null, doing: 'check the path' }, async ({ engine }) => {
      for (let revision = -1; revision !== get().revision; ) {
        revision = get().revision;
        const { doc } = get();
        set({ answer: await engine('answer', { maze: doc.maze, picture: pictureFactsOf(doc) }) });
      }
    });
  },
});
