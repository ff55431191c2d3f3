import { type ReactNode, useState } from 'react';
import { parseClassList } from '../../../../shared/formats/class-list';
import { safeName } from '../../../../shared/host/file-names';
import { parseSize } from '../../../../shared/maze/parse-size';
import { drawSeed } from '../../../../shared/maze/random';
import { exerciseProblem } from '../../../../shared/printing/exercise';
import { paperOf } from '../../../../shared/printing/plan';
import { EXERCISE_SIZE } from '../../../../shared/puzzles/exercises';
import { recall, remember } from '../../../host/session';
import { useApp } from '../../../state/context';
import { rulesOf } from '../../../state/runs/run';
import type { AppState } from '../../../state/store';
import type { TaskTools } from '../../../state/task-slice';
import type { Exported } from '../../../ui/export-frame';
import { problemOf, TextArea, TextBox } from '../../../ui/fields';
import { chooseSet } from './class-sets';
import { type ClassSet, useMarks } from './marks-state';

export interface ClassChoices {
  fields: ReactNode;
  problem: string | null;
  /** Stands for the choices. */
  key: string;
  make(state: AppState, format: 'pdf' | 'zip', tools: TaskTools): Promise<Exported>;
}

const DRAFT_KEY = 'mazesolve-class-draft';

type Draft = Pick<ClassSet, 'list' | 'seed' | 'size'>;

/** What was typed and not yet handed out, or else what was last handed out. */
function firstDraft(): Draft {
  const typed = recall(DRAFT_KEY);
  if (typed) return JSON.parse(typed);
  const { list = '', seed = String(drawSeed()), size = EXERCISE_SIZE } = useMarks.getState().classSet ?? {};
  return { list, seed, size };
}

export function useClassChoices(): ClassChoices {
  const [draft, setDraft] = useState(firstDraft);
  const { list, seed, size: sizeText } = draft;
  const typing =
    (field: keyof Draft) =>
    (text: string): void => {
      const typed = { ...draft, [field]: text };
      setDraft(typed);
      remember(DRAFT_KEY, JSON.stringify(typed));
    };
  const solver = useApp((state) => state.settings.solver);
  const [names, size] = [parseClassList(list), parseSize(sizeText)];

  async function make(state: AppState, format: 'pdf' | 'zip', { engine }: TaskTools): Promise<Exported> {
    if ('problem' in names || 'problem' in size) throw new Error(problemOf(names) ?? problemOf(size));
    const rules = rulesOf(state);
    const exercises = await engine('exercises', { ...names, ...size, seed, solver, rules });
    const input = { exercises, solver };
    const content = await (format === 'pdf'
      ? engine('exercise', { ...input, options: { rules }, paper: paperOf(state.settings.worksheet) })
      : engine('exerciseFiles', { ...input, rules }));
    function onSaved(): void {
      chooseSet({ version: 1, ...draft, solver, rules, exercises });
      remember(DRAFT_KEY, '');
    }
    return { name: safeName(`exercises ${seed}`, format), content, onSaved };
  }

  const fields = (
    <>
      <TextArea label="Class list" value={list} onChange={typing('list')} placeholder="A name on each line" />
      <div className="row">
        <TextBox label="Seed" value={seed} onChange={typing('seed')} />
        <TextBox label="Height, width in squares" value={sizeText} onChange={typing('size')} />
      </div>
    </>
  );
  const problem =
    problemOf(names) ??
    problemOf(size) ??
    ('size' in size ? exerciseProblem(solver, { shape: 'square', ...size.size }) : null);
  return { fields, problem, key: [list, seed, sizeText].join(), make };
}
