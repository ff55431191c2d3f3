import type { ReactNode } from 'react';
import { boxOf } from '../../../shared/drawing/drawing';
import { missingEnds } from '../../../shared/maze/maze';
import { formatSize } from '../../../shared/maze/words';
import { doubtRings } from '../../canvas/shot';
import { useCanvas } from '../../canvas/use-canvas';
import type { Doc } from '../../state/doc-slice';
import type { Review } from '../../state/files/open-slice';

export function Preview({ outcome }: Pick<Review, 'outcome'>): ReactNode {
  return (
    <figure className="preview">
      {'doc' in outcome ? <Walls doc={outcome.doc} /> : <p className="field-problem">{outcome.problem}</p>}
    </figure>
  );
}

function Walls({ doc }: { doc: Doc }): ReactNode {
  const { layers, maze, reading, answer } = doc;
  const style = reading?.picture?.isThin ? 'thin' : 'blocks';
  const ref = useCanvas(() => ({
    shot: {
      layers,
      style,
      candidates: reading?.candidates,
      extras: doubtRings(answer.doubts, doc),
      route: answer.route,
      corridor: reading?.picture?.corridor,
    },
    whole: boxOf(maze),
    camera: null,
  }));
  const missing = missingEnds(maze);
  return (
    <>
      <div className="pane">
        <canvas ref={ref} role="img" aria-label="Preview" />
      </div>
      <figcaption>
        {reading?.picture?.kind === 'free-form' ? 'Free-form' : formatSize(maze)}
        {missing.length > 0 && `. You will click the ${missing.join(' and the ')}.`}
      </figcaption>
    </>
  );
}
