import { expect, test } from 'vitest';
import { textOf } from '../support/oracle';
import { makeWorld, settle } from '../support/world';

test('Load waits for the file that is still being written', async () => {
  const { store, late, written, answerAll } = makeWorld();
  const { generate, load } = store.getState();
  void generate('prims', { writesFile: true });
  await settle();
  late.pop()();
  await settle();
  void load('primsgeneratedfile.dat');
  await answerAll();
  const { doc, notice } = store.getState();
  expect([notice, doc.origin, textOf(doc.maze)]).toEqual([null, 'read as .dat', written[0]]);
});

test('the run belongs to the last solver picked, however quickly', async () => {
  const { store, answerAll, openTab } = makeWorld();
  const { solve, choose, solveAgain } = store.getState();
  openTab('Study');
  void solve('astar', 'first-step');
  for (const solver of ['greedy', 'queue']) {
    choose({ solver });
    solveAgain();
  }
  await answerAll();
  const { result, playback } = store.getState().search;
  expect([result.solver, playback.step]).toEqual(['queue', 1]);
});

test.each([
  ['Maze', 'result', 'Study'],
  ['Study', 'first-step', 'Edit'],
])('a run begun under %s suits the tab it arrives on', async (from, showing, to) => {
  const { store, answerAll, openTab } = makeWorld();
  openTab(from);
  void store.getState().solve('queue', showing);
  openTab(to);
  await answerAll();
  const { playback } = store.getState().search;
  expect([playback.steps > 0, playback.isFinished]).toEqual([true, true]);
});

test('a stray line on the clipboard does not replace the maze', async () => {
  const { store, answerAll } = makeWorld();
  void store.getState().open({ pasted: '42\n' });
  await answerAll();
  expect(store.getState()).toMatchObject({ doc: { name: 'first' }, notice: { kind: 'problem' } });
});

test('Save As waits for the maze that is on its way', async () => {
  const { store, written, answerAll, press } = makeWorld();
  void store.getState().generate('prims');
  await settle();
  press('CmdOrCtrl+Shift+S');
  await answerAll();
  const { doc } = store.getState();
  expect([doc.maze.cols, written]).toEqual([9, [textOf(doc.maze)]]);
});

test('Save rescues edits from a maze that is on its way', async () => {
  const { store, written, answerAll, press } = makeWorld();
  store.getState().paint({ x: 2, y: 2 }, { x: 2, y: 2 }, 0);
  const edited = textOf(store.getState().doc.maze);
  void store.getState().generate('prims');
  await settle();
  store.getState().question.settle({ answer: "Don't save" });
  await settle();
  press('CmdOrCtrl+S');
  await answerAll();
  expect([textOf(store.getState().doc.maze), written]).toEqual([edited, [edited]]);
});

test('a maze that arrives does not take the user from the tab they went to meanwhile', async () => {
  const { store, answerAll, openTab } = makeWorld();
  void store.getState().load('a.dat');
  await settle();
  openTab('Print');
  await answerAll();
  expect(store.getState()).toMatchObject({ doc: { name: 'a.dat' }, mode: { name: 'Print' } });
});

test('Redo opens a maze again, and not a stroke that was undone before it was opened', async () => {
  const { store, answerAll } = makeWorld();
  const { paint, undo, redo, load } = store.getState();
  paint({ x: 2, y: 2 }, { x: 2, y: 2 }, 0);
  await undo();
  void load('a.dat');
  await answerAll();
  await undo();
  await redo();
  expect(store.getState().doc.name).toBe('a.dat');
});
