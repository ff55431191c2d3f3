import type { ReactNode } from 'react';
import { SOFT_COLOURS } from '../../../shared/drawing/looks';
import { cssColour, EXPORTED } from '../../../shared/drawing/theme';
import { isThin } from '../../../shared/drawing/walls';
import { parseLength } from '../../../shared/exporting/length';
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
  format: string,
): { options: PictureOptions } | { problem: string } {
  const { exportStyle: style, exportWidth, exportWeight, exportDpi: dpi, exportColours, isExportClear } = settings;
  if (format !== 'png' && format !== 'svg') return { options: {} };
  const width = exportWidth.trim() ? parseLength(exportWidth) : { length: undefined };
  const lineWeight = exportWeight.trim() ? Number(exportWeight.replace(',', '.').replace('pt', '')) : undefined;
  if ('problem' in width) return width;
  if (Number.isNaN(lineWeight)) return { problem: 'Type the line weight as a number of points, such as 1.5.' };
  const isForCutter = format === 'svg' && settings.isExportForCutter;
  return {
    options: {
      style,
      marks: settings.exportMarks,
      width: width.length,
      dpi,
      lineWeight,
      isForCutter,
      ...exportColours,
      ...(isExportClear && { groundColour: null }),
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
  const hasLines = style.value !== 'colour' && isThin(maze, style.value);
  return (
    <>
      <LookChoice {...style} hasBlocks={isGrid(maze)} />
      <div className="row">
        <TextBox label="Width, mm or in" {...width} placeholder="to fit" />
        {format === 'png' && <Picker label="DPI" {...dpi} options={DPIS} disabled={width.value.trim() === ''} />}
        {hasLines && <TextBox label="Lines, in points" {...weight} placeholder="to fit" />}
      </div>
      <div>
        <Checkbox label="With the start and the end" {...marks} />
        <Checkbox label="Transparent ground" {...isClear} />
        {format === 'svg' && <Checkbox label="Walls as outlines, for a cutter" {...isForCutter} />}
        <Checkbox
          label="My own colours"
          value={chosen !== null}
          onChange={(isOn) => colours.onChange(isOn ? usual : null)}
        />
      </div>
      {chosen && (
        <div className="colours">
          {optionsOf(COLOUR_NAMES).map(([name, label]) => (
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
