import type { Choices, Reading } from '../../../shared/formats/reading';
import { isGeneratedFile } from '../../../shared/host/file-names';
import type { FileRef } from '../../../shared/host/host';
import type { Point } from '../../../shared/maze/geometry';
import { pictureTypeOf } from '../../../shared/pictures/files/picture-type';
import { type Doc, extensionOfDoc, isUnsaved, newDoc, type Source } from '../doc-slice';
import { choicesWithEnds } from '../picture-slice';
import { hasDialog } from '../shell-slice';
import type { Slice } from '../store';
import type { TaskTools } from '../task-slice';
import { pdfPageOf, readBytes, readSource, sourceName } from './read-source';

/** A reading that waits for the user to confirm or correct it. */
export interface Review {
  source: Source;
  choices: Choices;
  /** Why the user is being asked; null if they came by themselves. */
  reason: string | null;
  /** The last reading that made a maze, which the dialog's controls are drawn from. */
  reading: Reading | null;
  /** The maze as now chosen, or why there is none. */
  outcome: { doc: Doc } | { problem: string };
}

export interface OpenSlice {
  reviewing: Review | null;
  load(name: string): Promise<void>;
  open(source: Source): Promise<void>;
  /** Opens the file that `choose` gives, if it gives one. */
  openChosen(choose: () => Promise<FileRef | null>): Promise<void>;
  /** Starts from the open maze's own choices, unless others are given. */
  reviewReading(choices?: Choices): Promise<void>;
  changeReading(choices: Choices): Promise<void>;
  /** Opens the maze at a pixel of the page that is under review. */
  pickMaze(at: Point): Promise<void>;
  finishReview(isAccepted: boolean): Promise<void>;
  /** Opens the maze's file again if another program has changed it, and nothing here is unsaved. */
  reopenIfChanged(): Promise<void>;
}

export const openSlice: Slice<OpenSlice> = (set, get, { host }) => {
  async function read(
    source: Source,
    choices: Choices,
    tools: TaskTools,
  ): Promise<{ doc: Doc | null; problem: string | null; source: Source }> {
    // The file may be the very one that is being written.
    if ('file' in source && get().writing.includes(source.file.name)) await get().writesFinished();
    const { bytes: content, version } = await readSource(host, source, tools);
    const page = await pdfPageOf(source, content, choices.page ?? 1, tools.engine);
    const bytes = page?.bytes ?? content;
    const name = sourceName(source);
    const isKept = 'bytes' in source || pictureTypeOf(bytes) !== null;
    const { opened, problem, isPicture } = await readBytes(bytes, choices, tools.engine, isKept);
    // A picture stays in memory, to be read again and to be exported with its answer.
    const kept =
      page ??
      (isPicture || opened?.reading.picture ? { name, bytes: opened?.reading.saved?.picture ?? bytes } : source);
    if (!opened) return { doc: null, problem, source: kept };
    const { reading, answer } = opened;
    const isOwnKind =
      name.toLowerCase().endsWith(`.${extensionOfDoc({ ...opened, source: kept })}`) && !isGeneratedFile(name);
    const home =
      'file' in source && source.file.isWritable && reading.isNative && isOwnKind
        ? { file: source.file, version }
        : null;
    return {
      doc: newDoc(opened, {
        name,
        origin: reading.summary,
        source: kept,
        choices: reading.saved ? { picture: reading.saved.choices } : choices,
        reading,
        answer,
        home,
      }),
      problem,
      source: kept,
    };
  }

  /** The changed file that was last read unasked. If it did not open, it is left until it changes again. */
  let triedVersion: string | undefined;

  function showOpened(doc: Doc): void {
    get().show(doc, { doc: get().doc, by: 'undo' });
  }

  function openFrom(name: string, findSource: () => Promise<Source>, review?: Choices): Promise<void> {
    return get().replaceMaze({ label: `Opening ${name}`, doing: `open ${name}` }, async (tools) => {
      const found = await findSource();
      const opener = get().commands.find((command) => 'file' in found && command.opens?.test(name));
      if (opener?.open && 'file' in found) return opener.open(get(), found.file, tools);
      const choices = review ?? {};
      const { doc, problem, source } = await read(found, choices, tools);
      const isPicture = 'bytes' in source;
      // A picture in which nothing was found can still be read by hand, but it is no guess to be confirmed.
      if (!isPicture && !doc) throw new Error(problem ?? undefined);
      if (doc && !problem && !review && !doc.reading?.picture?.mazes.length) return showOpened(doc);
      // A solve that was waiting for this maze must not run on the old one.
      get().cancel('search');
      const outcome = doc && !(isPicture && problem) ? { doc } : { problem: problem ?? '' };
      set({ reviewing: { source, choices, reason: review ? null : problem, reading: doc?.reading ?? null, outcome } });
    });
  }

  return {
    reviewing: null,

    load: (name) => openFrom(name, async () => ({ file: await host.folderFile(name) })),

    open: (source) => openFrom(sourceName(source), async () => source),

    async openChosen(choose) {
      const file = await get().attempt('open the file', choose);
      if (file) await get().open({ file });
    },

    async reopenIfChanged() {
      const { doc } = get();
      const onDisk = doc.home && (await host.fileState(doc.home.file).catch(() => null));
      if (!doc.home || !onDisk || [doc.home.version, triedVersion].includes(onDisk.version)) return;
      const now = get();
      const isBusy = now.tasks.maze || now.writing.length > 0 || hasDialog(now) || !now.mode.showsMaze;
      if (isBusy || isUnsaved(now) || now.doc !== doc) return;
      triedVersion = onDisk.version;
      await now.open({ file: doc.home.file });
    },

    async reviewReading(choices) {
      const { doc } = get();
      const { source, reading } = doc;
      if (!source) return;
      // A picture that is just as it was read need not be read again.
      const isAsRead = reading?.picture && !reading.saved && doc.editor.changeCount === 0 && !isUnsaved({ doc });
      if (isAsRead && !choices && !get().tasks.maze)
        set({ reviewing: { source, choices: choicesWithEnds(doc), reason: null, reading, outcome: { doc } } });
      else await openFrom(doc.name, async () => source, choices ?? choicesWithEnds(doc));
    },

    async changeReading(changes) {
      const before = get().reviewing;
      if (!before) return;
      const choices = { ...before.choices, ...changes };
      set({ reviewing: { ...before, choices } });
      await get().startTask('maze', { label: null, doing: 'read it that way' }, async (tools) => {
        const { doc, problem, source } = await read(before.source, choices, tools);
        const outcome = doc ? { doc } : { problem: problem ?? '' };
        // What was said of one page does not hold for the next.
        const isSamePage = choices.page === before.choices.page;
        const reason = isSamePage ? before.reason : null;
        const reading = doc?.reading ?? (isSamePage ? before.reading : null);
        set({ reviewing: { ...before, source, choices, reason, reading, outcome } });
      });
    },

    async pickMaze(at) {
      await get().changeReading({ picture: { ...get().reviewing?.choices.picture, at } });
      await get().finishReview(true);
    },

    async finishReview(isAccepted) {
      if (!isAccepted) get().cancel('maze');
      else if ((await get().tasks.maze?.finished) === false) return;
      const outcome = get().reviewing?.outcome;
      if (!isAccepted || (outcome && 'doc' in outcome && outcome.doc === get().doc)) set({ reviewing: null });
      else if (outcome && 'doc' in outcome) showOpened(outcome.doc);
    },
  };
};
