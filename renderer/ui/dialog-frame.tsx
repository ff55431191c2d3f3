import type { ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useApp } from '../state/context';

interface Props {
  title: string;
  role?: 'alertdialog';
  isWide?: boolean;
  /** The last is the one that Enter takes. With none, the dialog only has Close. */
  actions?: { label: string; run(): void; disabled?: boolean }[];
  /** Why the last action cannot be taken. It stays in sight beside the buttons. */
  refusal?: string | null;
  /** One of its fields takes the focus, in place of the last button. */
  hasOwnFocus?: boolean;
  /** Not needed for a dialog that `showDialog` opened. */
  onCancel?(): void;
  children: ReactNode;
}

export function DialogFrame({
  title,
  role,
  isWide,
  actions = [],
  refusal,
  hasOwnFocus,
  onCancel,
  children,
}: Props): ReactNode {
  const showDialog = useApp((state) => state.showDialog);
  const cancel = onCancel ?? (() => showDialog(null));
  const usual = actions.at(-1);
  return (
    <ModalOverlay className="backdrop" isOpen onOpenChange={cancel}>
      <Modal className={isWide ? 'modal wide' : 'modal'}>
        <Dialog role={role}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!usual?.disabled) usual?.run();
            }}
          >
            <Heading slot="title">{title}</Heading>
            {children}
            <div className="dialog-buttons">
              {refusal && (
                <p className="field-problem" role="alert">
                  {refusal}
                </p>
              )}
              <Button className="button" onPress={cancel} autoFocus={!usual}>
                {usual ? 'Cancel' : 'Close'}
              </Button>
              {actions.slice(0, -1).map(({ label, run }) => (
                <Button key={label} className="button" onPress={run}>
                  {label}
                </Button>
              ))}
              {usual && (
                // A button that is truly disabled drops the focus, and then Escape no longer reaches the dialog.
                <Button
                  type="submit"
                  className="button primary"
                  aria-disabled={usual.disabled}
                  autoFocus={!hasOwnFocus}
                >
                  {usual.label}
                </Button>
              )}
            </div>
          </form>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
