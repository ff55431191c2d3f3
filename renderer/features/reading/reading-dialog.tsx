import './reading-dialog.css';
import { type ReactNode, useState } from 'react';
import { TERRAIN_DIGIT } from '../../../shared/formats/alphabet';
import type { Choices, LineRange, Role, TextPlan } from '../../../shared/formats/reading';
import { missingEnds } from '../../../shared/maze/maze';
import { formatCount, formatSize } from '../../../shared/maze/words';
import { useCanvas } from '../../canvas/use-canvas';
import { useApp } from '../../state/context';
import type { Doc } from '../../state/doc-slice';
import type { Review } from '../../state/files/open-slice';
import { DialogFrame } from '../../ui/dialog-frame';
import { Checkbox, type Options, Picker, TextBox } from '../../ui/fields';
import { TableHead } from '../../ui/table-head';

const ROLES: Options<Role> = [
  ['wall', 'Wall'],
  ['open', 'Open'],
  ['start', 'Start'],
  ['end', 'End'],
];
const DIGIT_ROLES: Options<Role> = [...ROLES, ['terrain', 'Terrain']];

export function ReadingDialog(): ReactNode {
  const review = useApp((state) => state.reviewing);
  return review && <Reviewing {...review} />;
}

function Reviewing({ source, reason, reading, choices, outcome }: Review): ReactNode {
  const change = useApp((state) => state.changeReading);
  const finish = useApp((state) => state.finishReview);
  const open = { label: 'Open', run: () => finish(true), disabled: 'problem' in outcome };
  return (
    <DialogFrame
      title={`How should ${'file' in source ? source.file.name : 'the pasted text'} be read?`}
      isWide
      actions={[open]}
      onCancel={() => finish(false)}
    >
      {reason && <p>{reason}</p>}
      <div className="reading">
        <div className="reading-choices">
          {reading.text && <Layout plan={reading.text} choices={choices} change={change} />}
          <table>
            <TableHead names={['Symbol', 'Count', 'Means']} />
            <tbody>
              {reading.symbols.map(({ text, name, count, role }) => (
                <tr key={text}>
                  <th scope="row">
                    <code>{name}</code>
                  </th>
                  <td>{formatCount(count)}</td>
                  <td>
                    <Picker
                      label={`Meaning of ${name}`}
                      hidesLabel
                      value={choices.roles?.[text] ?? role}
                      options={TERRAIN_DIGIT.test(text) ? DIGIT_ROLES : ROLES}
                      onChange={(chosen) => change({ roles: { ...choices.roles, [text]: chosen } })}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <figure className="reading-preview">
          {'doc' in outcome ? <Preview doc={outcome.doc} /> : <p className="field-problem">{outcome.problem}</p>}
        </figure>
      </div>
    </DialogFrame>
  );
}

function Layout({
  plan,
  choices,
  change,
}: {
  plan: TextPlan;
  choices: Choices;
  change(choices: Choices): void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const describe = ({ from, to }: LineRange): string => `${from + 1}-${to}`;
  const lines = describe(choices.lines ?? plan.lines);
  const blocks = plan.blocks.map((block, index) => [describe(block), `A gap: take maze ${index + 1}`] as const);
  const rangeIn = (text: string): LineRange | undefined => {
    const [, first, last] = /^\s*(\d+)\D+(\d+)\s*$/.exec(text) ?? [];
    return first ? { from: Number(first) - 1, to: Number(last) } : undefined;
  };
  return (
    <>
      {blocks.length > 0 && (
        <Picker
          label="An empty line is"
          value={blocks.some(([range]) => range === lines) ? lines : (choices.emptyLines ?? plan.emptyLines)}
          options={[['corridor', 'A corridor'], ['skip', 'Nothing: skip it'], ...blocks]}
          onChange={(value) => {
            setTyped(null);
            change({ lines: rangeIn(value), emptyLines: value === 'skip' ? 'skip' : 'corridor' });
          }}
        />
      )}
      <TextBox
        label={`Lines to read, of ${formatCount(plan.lineCount)}`}
        value={typed ?? lines}
        problem={rangeIn(typed ?? lines) ? undefined : 'Type the first and last, such as 2-9.'}
        onChange={(text) => {
          setTyped(text);
          if (rangeIn(text)) change({ lines: rangeIn(text) });
        }}
      />
      <Checkbox
        label="Every character is a square"
        value={choices.verbatim ?? false}
        onChange={(verbatim) => change({ verbatim })}
      />
    </>
  );
}

function Preview({ doc: { layers, maze, reading } }: { doc: Doc }): ReactNode {
  const ref = useCanvas(() => ({ scene: { layers, candidates: reading?.candidates }, camera: null }));
  const missing = missingEnds(maze);
  return (
    <>
      <div className="pane">
        <canvas ref={ref} role="img" aria-label="Preview" />
      </div>
      <figcaption>
        {formatSize(maze)}
        {missing.length > 0 && `. You will click the ${missing.join(' and the ')}.`}
      </figcaption>
    </>
  );
}
