import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { Bytes } from '../../../shared/maze/maze';
import { messageOf } from '../../../shared/maze/words';
import { useApp, useAppStore } from '../../state/context';
import { exportedBytes, extensionFor, type Format } from './export-actions';

/** The preview is the file itself, so a larger maze has none. */
const LARGEST_PREVIEWED = 1_100_000;
const [LINES, COLUMNS] = [60, 160];

type Preview = { url: string } | { text: string } | { note: string } | { problem: string };

function withPlainLines(svg: Uint8Array): string {
  const style = '<style>#walls path { vector-effect: non-scaling-stroke; stroke-width: 1px }</style>';
  return new TextDecoder().decode(svg).replace('</svg>', `${style}$&`);
}

/** `version` stands for the other choices. `file` is what the preview is being made from, if there is one. */
export function usePreview(
  format: Format | null,
  version: string,
): { preview: Preview; file: RefObject<Promise<Bytes> | null> } {
  const file = useRef<Promise<Bytes> | null>(null);
  const store = useAppStore();
  // A maze that was being made when the dialog opened may still arrive.
  const maze = useApp((state) => state.doc.maze);
  const [preview, setPreview] = useState<Preview>({ note: '' });

  useEffect(() => {
    const state = store.getState();
    file.current = null;
    if (!format) return setPreview({ note: '' });
    if (maze.squares.length > LARGEST_PREVIEWED) return setPreview({ note: 'This maze is too large to preview.' });

    void state.startTask('preview', { label: null, doing: `preview ${version}` }, async (tools) => {
      try {
        file.current = exportedBytes(state, format, tools);
        const bytes = await file.current;
        if (!['png', 'svg'].includes(extensionFor(format))) {
          const lines = new TextDecoder().decode(bytes.subarray(0, 200_000)).split('\n', LINES);
          return setPreview({ text: lines.map((line) => line.slice(0, COLUMNS)).join('\n') });
        }
        // A cutter's hairlines are too fine to be seen on a screen.
        const shown = format === 'svg' && state.settings.isExportForCutter ? withPlainLines(bytes) : bytes;
        const type = format === 'svg' ? 'image/svg+xml' : 'image/png';
        setPreview({ url: URL.createObjectURL(new Blob([shown], { type })) });
      } catch (error) {
        if (!tools.signal.aborted) setPreview({ problem: messageOf(error) });
      }
    });
    return () => state.cancel('preview');
  }, [store, maze, format, version]);
  return { preview, file };
}

export function ExportPreview({ preview }: { preview: Preview }): ReactNode {
  return (
    <figure className="preview">
      {'url' in preview && <img src={preview.url} alt="Preview" onLoad={() => URL.revokeObjectURL(preview.url)} />}
      {'text' in preview && <pre>{preview.text}</pre>}
      {'note' in preview && <p className="muted">{preview.note}</p>}
    </figure>
  );
}
