// Fires random commands at the real store while the engine and the disk answer late and out of order.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { isUnsaved } from '../../renderer/state/doc-slice';
import { shownRun } from '../../renderer/state/runs/run';
import { solve } from '../../shared';
import { overviewOf } from '../../shared/overview/overview';
import { textOf } from '../support/oracle';
import { makeWorld, settle } from '../support/world';

// Compare would spend most of the test on timing its solvers.
vi.mock('../../shared/comparing/timing', () => ({ timeSearches: (_maze, searches) => searches.map(() => 1) }));

const position = fc.record({ y: fc.integer({ min: -1, max: 7 }), x: fc.integer({ min: -1, max: 9 }) });
const command = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const commands = fc.oneof(
  command('load', fc.constantFrom('a.dat', 'b.dat', 'matrix.txt', 'prose.txt', 'gone.dat')),
  command(
    'generate',
    fc.constantFrom('prims', 'division'),
    fc.record({ watch: fc.boolean(), writesFile: fc.boolean() }),
  ),
  command('solve', fc.constantFrom('astar', 'backtrack', 'queue'), fc.constantFrom('result', 'play', 'first-step')),
  command('openTab', fc.constantFrom('Maze', 'Study', 'Edit', 'Generate', 'Compare')),
  { weight: 2, arbitrary: command('paint', position, position, fc.constantFrom(0, 0, 1, 5)) },
  command('moveEnd', fc.constantFrom('start', 'end'), position),
  ...['finishStroke', 'undo', 'redo', 'reset', 'save', 'cancelTasksInView'].map((name) => command(name)),
  command('step', fc.integer({ min: -9, max: 9 })),
  { weight: 9, arbitrary: command('reply', fc.nat(5)) },
);

function expectScreenBelongsToMaze(state) {
  const { doc, tasks } = state;
  const run = shownRun(state);
  expect(doc.layers.overview).toEqual(overviewOf(doc.maze, null));
  for (const [pane, result] of (run?.result ? [run.result] : (run?.results ?? [])).entries()) {
    const { layers } = run.playback.tracks[pane];
    expect(layers.maze).toBe(doc.maze);
    // Only while a new answer is on its way may the path be behind an edit.
    if (run.kind === 'search' && tasks.search) continue;
    expect(result.path).toEqual(solve(result.solver, doc.maze, { rules: result.rules, seed: result.seed }).path);
    expect(layers.overview).toEqual(overviewOf(doc.maze, layers.marks));
  }
}

test('the screen always belongs to the current maze, and no edit is lost', async () => {
  const seen = { replacedAfterAsking: 0, solved: 0, compared: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(commands, fc.nat(2)), { minLength: 30, maxLength: 70 }), async (script) => {
      const { store, late, written, openTab } = makeWorld();
      // The texts of the open maze that may be dropped: as it was opened, as saved, or as the user let it go.
      let spared = new Set([textOf(store.getState().doc.maze)]);
      const lost = [];
      store.subscribe((state, before) => {
        if (state.doc.maze === before.doc.maze) return;
        const text = textOf(before.doc.maze);
        if (!spared.has(text) && !written.includes(text)) lost.push(text);
        seen.replacedAfterAsking += Number(spared.size > 1);
        spared = new Set([textOf(state.doc.maze)]);
      });

      for (const [[name, ...values], choice] of script) {
        const state = store.getState();
        if (name === 'reply') {
          late.splice(values[0] % (late.length || 1), 1)[0]?.();
        } else if (state.question) {
          const answer = state.question.answers[choice];
          if (answer === "Don't save") spared.add(textOf(state.doc.maze));
          state.question.settle(answer ? { answer, name: '' } : null);
        } else if (state.reviewing) {
          void state.finishReview(choice > 0);
        } else if (name === 'step') {
          shownRun(state)?.playback.seek(shownRun(state).playback.step + values[0]);
        } else if (name === 'openTab') {
          openTab(values[0]);
        } else {
          void state[name](...values);
        }
        await settle();

        const now = store.getState();
        const text = textOf(now.doc.maze);
        expect(lost).toEqual([]);
        expect(isUnsaved(now) || spared.has(text) || written.includes(text)).toBe(true);
        expectScreenBelongsToMaze(now);
        seen.solved += Number(shownRun(now)?.kind === 'search');
        seen.compared += Number(shownRun(now)?.kind === 'comparison');
      }
    }),
    { seed: 2017, numRuns: 400 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
