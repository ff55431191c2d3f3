import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SOLVER_IDS, SOLVERS, type SolverId } from '../../shared/solvers/registry';
import { changedRules, type Rules } from '../../shared/solvers/rules';
import { nameOfSetup, type Setup, setupOf } from '../../shared/solvers/setup';
import { useApp, useSetting } from '../state/context';
import { DialogFrame } from './dialog-frame';
import { Checkbox, Picker } from './fields';
import { RuleFields } from './rule-fields';

export function SolverPicker(field: { value: SolverId; onChange(id: SolverId): void }): ReactNode {
  return <Picker label="Solver" {...field} options={SOLVER_IDS.map((id) => [id, SOLVERS[id].name] as const)} />;
}

interface Props {
  value: Setup[];
  onChange(value: Setup[]): void;
  legend: string;
  fewest: number;
  most: number;
  /** The rules that they run under. A set-up holds only what differs from them. */
  shared: Rules;
}

/** The solvers, and the set-ups that the user has added to them. */
export function SetupCheckboxes({ value, onChange, legend, fewest, most, shared }: Props): ReactNode {
  const [own, setOwn] = useSetting('setups');
  const showDialog = useApp((state) => state.showDialog);
  const without = (setups: Setup[], setup: Setup): Setup[] => setups.filter((other) => other !== setup);
  function add(setup: Setup): void {
    setOwn([...without(own, setup), setup]);
    // With no room left, it takes the place of the last.
    onChange([...without(value, setup).slice(0, most - 1), setup]);
  }
  return (
    <fieldset className="checkboxes">
      <legend>{legend}</legend>
      {[...new Set([...SOLVER_IDS, ...own, ...value])].map((setup) => (
        <div key={setup} className="removable">
          <Checkbox
            label={nameOfSetup(setup)}
            value={value.includes(setup)}
            disabled={value.includes(setup) ? value.length <= fewest : value.length >= most}
            onChange={(isOn) => onChange(isOn ? [...value, setup] : without(value, setup))}
          />
          {own.includes(setup) && !value.includes(setup) && (
            <button
              type="button"
              className="button icon"
              aria-label={`Remove ${nameOfSetup(setup)}`}
              onClick={() => setOwn(without(own, setup))}
            >
              <X />
            </button>
          )}
        </div>
      ))}
      <button
        type="button"
        className="button opener quiet"
        onClick={() => showDialog(() => <NewSetup shared={shared} onAdd={add} />)}
      >
        <Plus />
        Add one with other rules
      </button>
    </fieldset>
  );
}

function NewSetup({ shared, onAdd }: { shared: Rules; onAdd(setup: Setup): void }): ReactNode {
  const showDialog = useApp((state) => state.showDialog);
  const [solver, setSolver] = useState<SolverId>('astar');
  const [rules, setRules] = useState(shared);
  const changed = changedRules(rules, shared);
  function add(): void {
    onAdd(setupOf(solver, Object.fromEntries(changed.map((name) => [name, rules[name]]))));
    showDialog(null);
  }

  return (
    <DialogFrame
      title="A solver with other rules"
      hasOwnFocus
      actions={[{ label: 'Add', run: add, disabled: changed.length === 0 }]}
    >
      <SolverPicker value={solver} onChange={setSolver} />
      <RuleFields rules={rules} onChange={(changes) => setRules({ ...rules, ...changes })} />
    </DialogFrame>
  );
}
