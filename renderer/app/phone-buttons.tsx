import { Camera, ChevronDown, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useApp, useAppStore } from '../state/context';
import { foldPanel, usePhonePanel } from '../ui/phone-panel';

/** One tap opens the camera, and its shutter is the second. */
export function PhotoButton(): ReactNode {
  const store = useAppStore();
  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = '';
    const { openMode, openChosen, host } = store.getState();
    if (!file) return;
    openMode();
    await openChosen(() => host.droppedFile(file));
  }
  return (
    <label className="button photo">
      <Camera />
      Photo
      <input
        className="unseen"
        type="file"
        accept="image/*"
        capture="environment"
        onChange={({ target }) => open(target)}
      />
    </label>
  );
}

export function ControlsButton(): ReactNode {
  const { isOpen } = usePhonePanel();
  const button = useRef<HTMLButtonElement>(null);
  const picture = useApp((state) => state.doc.reading?.picture);
  // A picture opens as large as fits.
  useLayoutEffect(() => picture && foldPanel(), [picture]);
  // The control that has the focus may just have been folded away.
  useLayoutEffect(() => {
    if (!isOpen && document.activeElement?.getClientRects().length === 0) button.current?.focus();
  }, [isOpen]);
  return (
    <button
      ref={button}
      type="button"
      className="button controls"
      aria-expanded={isOpen}
      onClick={() => usePhonePanel.setState({ isOpen: !isOpen })}
    >
      {isOpen ? <ChevronDown /> : <SlidersHorizontal />}
      Controls
    </button>
  );
}
