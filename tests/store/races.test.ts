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
  const { store, answerAll } = makeWorld();
  const { openTab, solve, changeStudy } = store.getState();
  openTab('study');
  void solve(['astar'], 'beginning');
  changeStudy({ solver: 'greedy' });
  changeStudy({ solver: 'queue' });
  await answerAll();
  const { results, playback } = store.getState().run;
  expect([results[0].solver, playback.step]).toEqual(['queue', 1]);
});

test.each([
  ['maze', 'instant', 'study'],
  ['study', 'beginning', 'edit'],
])('a run begun under %s suits the tab it arrives on', async (from, showing, to) => {
  const { store, answerAll } = makeWorld();
  const { openTab, solve } = store.getState();
  openTab(from);
  void solve(['queue'], showing);
  openTab(to);
  await answerAll();
  const { playback } = store.getState().run;
  expect([playback.steps > 0, playback.isFinished]).toEqual([true, true]);
});

test('a stray line on the clipboard does not replace the maze', async () => {
  const { store, answerAll } = makeWorld();
  void store.getState().open({ pasted: '42\n' });
  await answerAll();
  expect(store.getState()).toMatchObject({ doc: { name: 'first' }, notice: { kind: 'problem' } });
});

test('a worksheet with a wrong field is not printed', async () => {
  const { store } = makeWorld();
  store.getState().choose({ sheetCount: 'many' });
  await store.getState().printWorksheet('printer');
  expect(store.getState().notice.text).toContain('Correct the marked box');
});

test('Study keeps its place through a look at another tab', async () => {
  const { store, answerAll } = makeWorld();
  const { openTab, solve } = store.getState();
  openTab('study');
  void solve(['queue'], 'beginning');
  await answerAll();
  const { playback } = store.getState().run;
  playback.seek(3);
  for (const tab of ['edit', 'maze', 'study']) openTab(tab);
  expect(playback.step).toBe(3);
});
