import type { ReactNode } from 'react';
import { SOFT_COLOURS } from '../../../shared/drawing/looks';
import { cssColour, EXPORTED } from '../../../shared/drawing/theme';
import { hasLines } from '../../../shared/drawing/walls';
import { parseLength, parseWeight } from '../../../shared/exporting/length';
import type { PictureOptions } from '../../../shared/exporting/picture';
import type { Maze } from '../../../shared/maze/maze';
import { isGrid } from '../../../shared/maze/maze';
import { useField } from '../../state/context';
import type { Settings } from '../../state/settings';
import type { Options } from '../../ui/fields';
import { Checkbox, optionsOf, Picker, TextBox } from '../../ui/fields';
import { LookChoice } from '../../ui/maze-fields';

const DPIS: Options<number> = [96, 150, 300, 600].map((dpi) => [dpi, String(dpi)]);
const COLOUR_NAMES = { wallColour: 'Walls', groundColour: 'Ground', routeColour: 'Solution' };

/** What the settings ask of a PNG or an SVG. */
export function pictureOptionsOf(
  settings: Settings,
  maze: Maze,
  format: string,
): { options: PictureOptions } | { problem: string } {
  const { exportStyle: style, exportWidth, exportWeight, exportDpi: dpi, exportColours, isExportClear } = settings;
  if (format !== 'png' && format !== 'svg') return { options: {} };
  const width = exportWidth.trim() ? parseLength(exportWidth) : { length: undefined };
  const weight = exportWeight.trim() && hasLines(maze, style) ? parseWeight(exportWeight) : { weight: undefined };
  if ('problem' in width) return width;
  if ('problem' in weight) return weight;
  const isForCutter = format === 'svg' && settings.isExportForCutter;
  return {
    options: {
      style,
      marks: settings.exportMarks,
      width: width.length,
      dpi,
      lineWeight: weight.weight,
      isForCutter,
      ...exportColours,
      ...((isExportClear || isForCutter) && { groundColour: null }),
    },
  };
}

export function PictureFields({ maze, format }: { maze: Maze; format: 'png' | 'svg' }): ReactNode {
  const [style, width, weight, dpi] = [
    useField('exportStyle'),
    useField('exportWidth'),
    useField('exportWeight'),
    useField('exportDpi'),
  ];
  const [marks, colours, isClear, isForCutter] = [
    useField('exportMarks'),
    useField('exportColours'),
    useField('isExportClear'),
    useField('isExportForCutter'),
  ];
  const usual = {
    wallColour: style.value === 'colour' ? SOFT_COLOURS[0] : EXPORTED.line,
    groundColour: EXPORTED.floor,
    routeColour: EXPORTED.path,
  };
  const chosen = colours.value;
  const isCut = format === 'svg' && isForCutter.value;
  const shownColours = optionsOf(COLOUR_NAMES).filter(([name]) => name !== 'groundColour' || !(isCut || isClear.value));
  return (
    <>
      <LookChoice {...style} hasBlocks={isGrid(maze)} />
      <div className="row">
        <TextBox label="Width, mm or in" {...width} placeholder="to fit" />
        {format === 'png' && <Picker label="DPI" {...dpi} options={DPIS} disabled={width.value.trim() === ''} />}
        {hasLines(maze, style.value) && <TextBox label="Lines, pt or mm" {...weight} placeholder="to fit" />}
      </div>
      <div>
        <Checkbox label="With the start and the end" {...marks} />
        {format === 'svg' && <Checkbox label="Walls as outlines, for a cutter" {...isForCutter} />}
        {!isCut && <Checkbox label="Transparent ground" {...isClear} />}
        <Checkbox
          label="My own colours"
          value={chosen !== null}
          onChange={(isOn) => colours.onChange(isOn ? usual : null)}
        />
      </div>
      {chosen && (
        <div className="colours">
          {shownColours.map(([name, label]) => (
            <label key={name}>
              <input
                type="color"
                value={cssColour(chosen[name])}
                onChange={({ target }) =>
                  colours.onChange({ ...chosen, [name]: Number.parseInt(target.value.slice(1), 16) })
                }
              />
              {label}
            </label>
          ))}
        </div>
      )}
    </>
  );
}
