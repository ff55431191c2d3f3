import type { Lesson, Place } from '../../../shared/exporting/lesson';
import {
  isLessonLink,
  LONGEST_LINK,
  linkTo,
  MAX_LESSON_BYTES,
  MAX_LESSON_SQUARES,
  readLesson,
  readLink,
  writeLesson,
} from '../../../shared/exporting/lesson';
import { safeName, stemOf } from '../../../shared/host/file-names';
import type { Maze } from '../../../shared/maze/maze';
import { formatCount } from '../../../shared/maze/words';
import { copyText } from '../../host/clipboard';
import type { Command } from '../../state/command';
import type { Doc } from '../../state/doc-slice';
import { isSavedWithPicture, newDoc } from '../../state/doc-slice';
import { bytesOf } from '../../state/files/doc-bytes';
import { readBytes, readSource } from '../../state/files/read-source';
import { areOpenings } from '../../state/generate-slice';
import { showsMaze } from '../../state/mode';
import { generateJobOf, noteRecipe, recipeOf } from '../../state/recipe';
import { showsPictureAnswer } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import { goTo, lend, placeOf } from './place';

/** Where the browser edition is published. The desktop app has it only if it was built with one. */
function addressOf({ host }: AppState): string | null {
  return host.desktop ? import.meta.env.RENDERER_VITE_ADDRESS || null : location.href.replace(/#.*/, '');
}

async function lessonOf(state: AppState, { engine }: TaskTools): Promise<Lesson> {
  const { doc } = state;
  if (doc.maze.squares.length > MAX_LESSON_SQUARES)
    throw new RangeError(`A lesson can have ${formatCount(MAX_LESSON_SQUARES)} squares.`);
  const maze = recipeOf(doc) ?? new TextDecoder().decode(await bytesOf(doc, engine));
  if (typeof maze === 'string' && maze.length > MAX_LESSON_BYTES)
    throw new RangeError(`It is too large. A lesson can have ${MAX_LESSON_BYTES / 1e6} MB.`);
  const place = placeOf(state);
  // A grid goes without its picture, and so without the answer that is drawn on that.
  const losesAnswer = showsPictureAnswer(state) && !isSavedWithPicture(doc);
  return { name: doc.name.slice(0, 200), maze, ...(losesAnswer ? solvedAt(place) : place) };
}

function solvedAt(place: Place): Place {
  return { ...place, settings: { ...place.settings, solver: 'astar' }, run: { seed: 1, step: null } };
}

const ENDING = /\.lesson$/i;

/** What the lesson that a maze came in is called, which a teacher expects to see when saving it again. */
const lessonNames = new WeakMap<Maze, string>();

const lessons = new WeakMap<Maze, Lesson>();

/** A lesson's maze that Undo or Redo brings back has the lesson's settings again. */
export function lendAgain(state: AppState): void {
  const lesson = lessons.get(state.doc.maze);
  if (lesson) lend(state, lesson);
}

function save(state: AppState, lesson: Lesson): Promise<void> {
  const name = lessonNames.get(state.doc.maze) ?? stemOf(lesson.name);
  return state.exportFile(safeName(name, 'lesson'), `${writeLesson(lesson)}\n`);
}

function copyLink(state: AppState): Promise<boolean> {
  return state.startTask('export', { label: 'Making the link', doing: 'copy the link' }, async (tools) => {
    const [lesson, address] = [await lessonOf(state, tools), addressOf(state)];
    // A text over 100 times a link's length is taken not to fit, as compressing it would hold the window up.
    const mayFit = typeof lesson.maze !== 'string' || lesson.maze.length < 100 * LONGEST_LINK;
    const link = address && mayFit ? linkTo(address, lesson) : null;
    if (link && link.length <= LONGEST_LINK) {
      await copyText(link);
      const isLocal = /^https?:\/\/(localhost|127\.)/.test(link);
      return state.tell(
        'done',
        isLocal ? 'Copied a link to this computer. Others can paste it into their own MazeSolve.' : 'Copied the link',
      );
    }
    const text = address
      ? `This maze ${isSavedWithPicture(state.doc) ? 'needs its picture, which ' : ''}is too large for a link.`
      : 'This copy of MazeSolve has no public address for a link to lead to.';
    if (
      await state.ask({
        title: 'Save the lesson as a file?',
        text: `${text} The file opens just as a link would.`,
        answers: ['Save Lesson…'],
      })
    )
      await save(state, lesson);
  });
}

async function show(state: AppState, lesson: Lesson, { engine }: TaskTools): Promise<void> {
  const { name, maze } = lesson;
  const facts = { name, origin: 'from a lesson' };
  let doc: Doc;
  if (typeof maze === 'string') {
    const { opened, problem } = await readBytes(new TextEncoder().encode(maze), {}, engine, false);
    if (!opened || problem) throw new Error(`Its maze does not open. ${problem}`);
    const { reading, answer } = opened;
    const { picture: bytes, choices: picture } = reading.saved ?? {};
    doc = newDoc(opened, bytes ? { ...facts, source: { name, bytes }, choices: { picture }, reading, answer } : facts);
  } else {
    doc = newDoc(await engine('generate', generateJobOf(maze, false)), {
      ...facts,
      ...(areOpenings(maze.ends) && { hasArrows: true }),
    });
    noteRecipe(doc, maze);
  }
  state.show(doc);
  lend(state, lesson);
  lessons.set(doc.maze, lesson);
  // A solve waits for the task that makes its maze, which is this one.
  void state.now().tasks.maze?.finished.then(() => goTo(state.now, lesson));
}

export function openLink(state: AppState, link: string): Promise<void> {
  return state.replaceMaze({ label: 'Opening the link', doing: 'open the link' }, (tools) =>
    show(state, readLink(link), tools),
  );
}

export const LESSON_COMMANDS: Command[] = [
  {
    label: 'Copy Link',
    menu: 'File',
    group: 2,
    isInMoreMenu: true,
    enabled: showsMaze,
    run: copyLink,
    takesText(state, pasted) {
      if (isLessonLink(pasted)) void openLink(state, pasted);
      return isLessonLink(pasted);
    },
  },
  {
    label: 'Save Lesson…',
    menu: 'File',
    group: 2,
    isInMoreMenu: true,
    enabled: showsMaze,
    run: (state) =>
      state.startTask('export', { label: 'Saving the lesson', doing: 'save the lesson' }, async (tools) =>
        save(state, await lessonOf(state, tools)),
      ),
    opens: ENDING,
    async open(state, file, tools) {
      if (((await state.host.fileState(file))?.size ?? 0) > MAX_LESSON_BYTES)
        throw new RangeError(`It is too large. A lesson can have ${MAX_LESSON_BYTES / 1e6} MB.`);
      await show(
        state,
        readLesson(new TextDecoder().decode((await readSource(state.host, { file }, tools)).bytes)),
        tools,
      );
      lessonNames.set(state.now().doc.maze, file.name.replace(ENDING, ''));
    },
  },
];
