import { type ReactNode, useState } from 'react';
import { TERRAIN_DIGIT } from '../../../shared/formats/alphabet';
import type { Choices, LineRange, Reading, Role, TextPlan } from '../../../shared/formats/reading';
import { formatCount } from '../../../shared/maze/words';
import { Checkbox, type Options, Picker, TextBox } from '../../ui/fields';
import { TableHead } from '../../ui/table-head';

const ROLES: Options<Role> = [
  ['wall', 'Wall'],
  ['open', 'Open'],
  ['start', 'Start'],
  ['end', 'End'],
];
const DIGIT_ROLES: Options<Role> = [...ROLES, ['terrain', 'Terrain']];

interface Props {
  choices: Choices;
  change(choices: Choices): void;
}

/** Which lines of a text are the maze, and what each symbol or colour means. */
export function SymbolChoices({ reading, choices, change }: Props & { reading: Reading }): ReactNode {
  return (
    <div className="choices reading-choices">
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
  );
}

function Layout({ plan, choices, change }: Props & { plan: TextPlan }): ReactNode {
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
      {plan.notations.length > 1 && (
        <Picker
          label="Read as"
          value={plan.notation}
          options={plan.notations.map(([id, name]) => [id, name[0].toUpperCase() + name.slice(1)] as const)}
          onChange={(notation) => change({ notation, roles: undefined })}
        />
      )}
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
        onChange={(verbatim) => change({ verbatim, notation: undefined })}
      />
    </>
  );
}
