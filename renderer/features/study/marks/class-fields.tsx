import { type ReactNode, useState } from 'react';
import { parseClassList } from '../../../../shared/formats/class-list';
import { safeName } from '../../../../shared/host/file-names';
import { parseSize } from '../../../../shared/maze/parse-size';
import { drawSeed } from '../../../../shared/maze/random';
import { exerciseProblem } from '../../../../shared/printing/exercise';
import { paperOf } from '../../../../shared/printing/plan';
import { EXERCISE_SIZE } from '../../../../shared/puzzles/exercises';
import { useApp } from '../../../state/context';
import { rulesOf } from '../../../state/runs/run';
import type { AppState } from '../../../state/store';
import type { TaskTools } from '../../../state/task-slice';
import type { Exported } from '../../../ui/export-frame';
import { problemOf, TextArea, TextBox } from '../../../ui/fields';
import { chooseSet } from './class-sets';
import { useMarks } from './marks-state';

export interface ClassChoices {
  fields: ReactNode;
  problem: string | null;
  /** Stands for the choices. */
  key: string;
  make(state: AppState, format: 'pdf' | 'zip', tools: TaskTools): Promise<Exported>;
}

/** The class list, the seed and the size, starting from those that were last handed out. */
export function useClassChoices(): ClassChoices {
  const last = useMarks.getState().classSet;
  const [list, setList] = useState(last?.list ?? '');
  const [seed, setSeed] = useState(() => last?.seed ?? String(drawSeed()));
  const [sizeText, setSize] = useState(last?.size ?? EXERCISE_SIZE);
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
    const onSaved = (): void => chooseSet({ version: 1, list, seed, size: sizeText, solver, rules, exercises });
    return { name: safeName(`exercises ${seed}`, format), content, onSaved };
  }

  const fields = (
    <>
      <TextArea label="Class list" value={list} onChange={setList} placeholder="A name on each line" />
      <div className="row">
        <TextBox label="Seed" value={seed} onChange={setSeed} />
        <TextBox label="Height, width in squares" value={sizeText} onChange={setSize} />
      </div>
    </>
  );
  const problem =
    problemOf(names) ??
    problemOf(size) ??
    ('size' in size ? exerciseProblem(solver, { shape: 'square', ...size.size }) : null);
  return { fields, problem, key: [list, seed, sizeText].join(), make };
}
