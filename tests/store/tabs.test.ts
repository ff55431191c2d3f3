import { expect, test, vi } from 'vitest';
import { shownRun } from '../../renderer/state/runs/run';
import { textOf } from '../support/oracle';
import { makeWorld } from '../support/world';

async function pausedInStudy() {
  const world = makeWorld();
  world.openTab('Study');
  void world.store.getState().solve('queue', 'first-step');
  await world.answerAll();
  world.store.getState().search.playback.seek(3);
  return world;
}

test.each(['Edit', 'Maze', 'Compare', 'Print'])('Study keeps its place through a look at %s', async (tab) => {
  const { store, answerAll, openTab } = await pausedInStudy();
  for (const name of [tab, 'Study']) {
    openTab(name);
    await answerAll();
  }
  expect(shownRun(store.getState())).toMatchObject({ result: { solver: 'queue' }, playback: { step: 3 } });
});

test('Study keeps its place through a bad paste', async () => {
  const { store, answerAll } = await pausedInStudy();
  void store.getState().open({ pasted: 'Dear class,\nbring a pencil.\n' });
  await answerAll();
  expect(store.getState()).toMatchObject({ notice: { kind: 'problem' }, search: { playback: { step: 3 } } });
});

test("Ctrl+G on Generate takes that tab's choices", async () => {
  const { store, answerAll, openTab, press, written } = makeWorld();
  openTab('Generate');
  store.getState().choose({ generator: 'eller', loops: 40 });
  press('CmdOrCtrl+G');
  await answerAll();
  expect(store.getState().doc).toMatchObject({ name: 'Eller maze', origin: expect.stringContaining('40% loops') });
  expect(written).toEqual([]);
});

test('a solve on Generate fills its timeline', async () => {
  const { store, answerAll, openTab, press } = makeWorld();
  store.getState().choose({ watchCarving: true });
  openTab('Generate');
  press('CmdOrCtrl+4');
  await answerAll();
  expect(shownRun(store.getState()).playback.steps).toBeGreaterThan(5);
});

test('Home leaves a run alone where there is no timeline', async () => {
  const { store, answerAll, press } = makeWorld();
  store.getState().choose({ progressive: true });
  press('CmdOrCtrl+4');
  await answerAll();
  press('Home');
  expect(store.getState().search.playback.isPlaying).toBe(true);
});

test('unticking Watch the carving shows the whole maze', async () => {
  const { store, answerAll, openTab, press } = makeWorld();
  store.getState().choose({ watchCarving: true });
  openTab('Generate');
  press('CmdOrCtrl+G');
  await answerAll();
  expect(shownRun(store.getState()).kind).toBe('replay');
  store.getState().choose({ watchCarving: false });
  store.getState().modeChanged();
  expect(shownRun(store.getState())).toBeNull();
});

test('Ctrl+Z leaves alone a maze that is out of sight', () => {
  for (const [name, value] of Object.entries({
    document: {},
    HTMLInputElement: class {},
    HTMLTextAreaElement: class {},
  }))
    vi.stubGlobal(name, value);
  const { store, openTab, press } = makeWorld();
  store.getState().paint({ x: 2, y: 2 }, { x: 2, y: 2 }, 0);
  const wallsAfterUndo = ['Print', 'Edit'].map((tab) => {
    openTab(tab);
    press('CmdOrCtrl+Z');
    return textOf(store.getState().doc.maze).split('\n')[2];
  });
  expect(wallsAfterUndo).toEqual(['# #  #', '#    #']);
});

test('Esc takes a notice away first, and never cancels the work of another tab', () => {
  const { store, openTab, press } = makeWorld();
  openTab('Experiment');
  void store.getState().startTask('experiment', { label: 'Running', doing: 'run' }, () => new Promise(() => {}));
  openTab('Maze');
  store.getState().tell('news', 'Something');
  for (const _ of [1, 2]) press('Escape');
  expect(store.getState()).toMatchObject({ notice: null, tasks: { experiment: { label: 'Running' } } });
});

test('a click on a wall puts a missing end beside it, and makes no hole', async () => {
  const { store, answerAll } = makeWorld();
  void store.getState().open({ pasted: '#####\n#S  #\n#####\n' });
  await answerAll();
  store.getState().placeMissingEnd({ x: 4.5, y: 1.5 });
  expect(textOf(store.getState().doc.maze)).toBe('#####\n#S E#\n#####\n');
});

test('"Could not save" goes once a save succeeds', async () => {
  const { store, answerAll } = makeWorld();
  vi.spyOn(store.getState().host, 'write').mockRejectedValueOnce(new Error('The disk is full'));
  const notices = [];
  for (const _ of [1, 2]) {
    void store.getState().save();
    await answerAll();
    notices.push(store.getState().notice?.text);
  }
  expect(notices).toEqual([expect.stringContaining('The disk is full'), undefined]);
});
