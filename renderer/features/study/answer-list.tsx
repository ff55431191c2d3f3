import type { ReactNode } from 'react';
import { formatTable } from '../../../shared/formats/table';
import { bestWordFor, verdictsAsTable } from '../../../shared/marking/marking';
import { plural } from '../../../shared/maze/words';
import { useApp } from '../../state/context';
import { LongTable } from '../../ui/long-table';
import { type Drawer, useStudy } from './study-state';

export function AnswerList({ drawer, close }: { drawer: Drawer & { kind: 'answers' }; close: ReactNode }): ReactNode {
  const exportFile = useApp((state) => state.exportFile);
  const { verdicts, selected } = drawer;
  const best = useApp((state) => bestWordFor(state.doc.hasTerrain));
  const table = verdictsAsTable(verdicts, best);
  const [valid, shortest] = (['isValid', 'isShortest'] as const).map(
    (key) => verdicts.filter((verdict) => verdict[key]).length,
  );
  return (
    <div className="drawer answers">
      <div className="drawer-head">
        <p>
          <strong>{plural(verdicts.length, 'answer')}</strong> · {valid} valid · {shortest} {best}
        </p>
        <button type="button" className="button" onClick={() => exportFile('marks.csv', formatTable(table, 'csv'))}>
          Export CSV
        </button>
        {close}
      </div>
      <LongTable
        label="Answers"
        head={table.head}
        count={verdicts.length}
        cellsOf={(index) => table.rows[index]}
        selected={selected}
        onSelect={(index) => useStudy.setState({ drawer: { ...drawer, selected: index } })}
      />
    </div>
  );
}
