export const IS_MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform);

/** What a key types on a US keyboard, by its place. */
const US_KEYS: Record<string, string> = { Comma: ',', Period: '.', Minus: '-', Equal: '=' };
const ASCII = /^[ -~]+$/;

/** Names a key press in Electron's notation, such as `CmdOrCtrl+Shift+S`, the same on every layout. */
export function shortcutOf(event: KeyboardEvent): string {
  // AltGr only picks another letter, and the other system key is the system's.
  if (event.getModifierState('AltGraph') || (IS_MAC ? event.ctrlKey : event.metaKey)) return '';
  const key = keyOf(event);
  // Which signs need Shift depends on the layout: the French full stop does.
  const isShifted = event.shiftKey && /[a-z]/i.test(key);
  const modifiers = [(event.ctrlKey || event.metaKey) && 'CmdOrCtrl', event.altKey && 'Alt', isShifted && 'Shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}

/** A Latin letter or a sign goes by what it types. A digit or a letter of another script goes by its place. */
function keyOf({ key = '', code = '' }: KeyboardEvent): string {
  const [, placed] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  if (/^Digit[0-5]$/.test(code) || !ASCII.test(key)) return placed ?? US_KEYS[code] ?? key;
  if (key === ' ') return 'Space';
  return key.length === 1 ? key.toUpperCase() : key;
}

/** A shortcut as this system writes it. */
export function describeShortcut(shortcut: string): string {
  return shortcut.replace('CmdOrCtrl+', IS_MAC ? '⌘' : 'Ctrl+').replace('Escape', 'Esc');
}

export function isTextBox(element: EventTarget | null): boolean {
  if (element instanceof HTMLTextAreaElement) return true;
  return element instanceof HTMLInputElement && !['range', 'checkbox', 'radio'].includes(element.type);
}

/** Which way each arrow key points. */
export const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
