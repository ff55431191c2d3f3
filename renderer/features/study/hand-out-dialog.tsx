import type { ReactNode } from 'react';
import { create } from 'zustand';
import { TABLE_FORMATS } from '../../../shared/formats/table';
import { useApp, useAppStore } from '../../state/context';
import { ExportFrame } from '../../ui/export-frame';
import { Choice, type Options, optionsOf, Picker } from '../../ui/fields';
import { answerInView, type HandOut, handOut, handOutProblem, isView } from './hand-out';
import { useClassChoices } from './marks/class-fields';

const KINDS: Record<string, { formats: Options<HandOut | 'zip'>; about: string }> = {
  'Step table': {
    formats: optionsOf(TABLE_FORMATS),
    about: 'Every step: its square, parent and scores, and the frontier after it.',
  },
  'This view': {
    formats: optionsOf({ png: 'PNG picture', svg: 'SVG drawing' }),
    about: 'What is on the screen, with its numbers and legend.',
  },
  Animation: { formats: [['gif', 'GIF']], about: 'The whole run, in the part of the maze that is on the screen.' },
  Exercise: { formats: [['pdf', 'PDF']], about: 'The maze, its rules and a blank table to print, and then its key.' },
  'One each': {
    formats: [
      ['pdf', 'PDF, keys last'],
      ['zip', 'Maze files, in a ZIP'],
    ],
    about: 'A different exercise for each student, all about as long. Mark matches their answers by name.',
  },
};
const WIDTHS: Options<number> = [640, 1280, 1920, 3840].map((width) => [width, `${width} pixels`]);

/** It opens as it was left, since a teacher comes back for the same thing in another format. */
const useChoices = create(() => ({ kind: 'Step table', format: 'csv' as HandOut | 'zip', width: 1280 }));

export function HandOutDialog(): ReactNode {
  const store = useAppStore();
  const paper = useApp((state) => state.settings.worksheet.paper);
  const { kind, format: chosen, width: chosenWidth } = useChoices();
  const { formats, about } = KINDS[kind];
  const [format] = formats.find(([each]) => each === chosen) ?? formats[0];
  const widths = format === 'gif' ? WIDTHS.slice(0, 2) : WIDTHS;
  const width = Math.min(chosenWidth, widths[widths.length - 1][0]);
  const forClass = useClassChoices();
  const isForClass = kind === 'One each' || format === 'zip';
  const answer = isForClass ? undefined : answerInView();
  return (
    <ExportFrame
      title="Hand out"
      problem={isForClass ? forClass.problem : handOutProblem(store.getState(), format)}
      choices={[kind, format, width, forClass.key].join()}
      make={(tools) =>
        isForClass
          ? forClass.make(store.getState(), format === 'zip' ? format : 'pdf', tools)
          : handOut(store.getState(), format, width, tools)
      }
    >
      <Choice
        label="What"
        value={kind}
        onChange={(kind) => useChoices.setState({ kind })}
        options={Object.keys(KINDS).map((name) => [name, name] as const)}
      />
      <p className="about-text">
        {about}
        {answer &&
          (isView(format) ? ` It shows the answer of ${answer}.` : ` It is of the solver's run, not of the answer.`)}
        {format === 'pdf' && ` The paper is ${paper}, as under Print.`}
      </p>
      {isForClass && forClass.fields}
      <div className="row">
        <Picker<HandOut | 'zip'>
          label="Format"
          value={format}
          onChange={(format) => useChoices.setState({ format })}
          options={formats}
        />
        {(isView(format) || format === 'gif') && (
          <Picker<number>
            label="Width"
            value={width}
            onChange={(width) => useChoices.setState({ width })}
            options={widths}
          />
        )}
      </div>
    </ExportFrame>
  );
}
