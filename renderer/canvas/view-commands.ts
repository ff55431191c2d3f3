import type { Command } from '../state/command';
import { showsMaze } from '../state/mode';
import { fit, zoomBy } from './viewpoint';

const ZOOM_STEP = 1.5;

function zoom(label: string, keys: string[], factor: number): Command {
  return { label, menu: 'View', keys, repeats: true, enabled: showsMaze, run: ({ doc }) => zoomBy(doc, factor) };
}

export const VIEW_COMMANDS = {
  zoomIn: zoom('Zoom In', ['CmdOrCtrl+=', 'CmdOrCtrl++'], ZOOM_STEP),
  zoomOut: zoom('Zoom Out', ['CmdOrCtrl+-'], 1 / ZOOM_STEP),
  fit: { label: 'Fit', menu: 'View', keys: ['CmdOrCtrl+0'], enabled: showsMaze, run: fit },
} satisfies Record<string, Command>;
