import { type ReactNode, Suspense, use } from 'react';
import { LICENCES_FILE } from '../../../shared/host/licences-file';
import { DialogFrame } from '../../ui/dialog-frame';

let text: Promise<string> | undefined;

/** The build writes the file, from what it bundled. */
export function loadLicences(): Promise<string> {
  text ??= fetch(LICENCES_FILE).then((response) => response.text());
  return text;
}

function Text(): ReactNode {
  return use(loadLicences());
}

export function Licences(): ReactNode {
  return (
    <DialogFrame title="Third-party licences" isWide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre className="licences" tabIndex={0}>
        <Suspense>
          <Text />
        </Suspense>
      </pre>
    </DialogFrame>
  );
}
