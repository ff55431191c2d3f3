import { distanceBetween } from '../../shared/maze/geometry';

const DOUBLE_CLICK_MS = 500;
/** In CSS pixels. */
const DOUBLE_CLICK_SLACK = 6;

/** When a click closes a dialog or a menu, the second click of a double click must not land on what was behind it. */
export function ignoreStrayDoubleClicks(): void {
  let first: PointerEvent | null = null;
  let isStray = false;

  function swallow(event: UIEvent): void {
    // A click with no count comes from the keyboard.
    if (!isStray || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function press(event: PointerEvent): void {
    isStray =
      first?.target instanceof Element &&
      !first.target.isConnected &&
      event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
      distanceBetween(event, first) < DOUBLE_CLICK_SLACK;
    first = event.target instanceof Element && event.target.closest('.modal, .popover, .toast') ? event : null;
    swallow(event);
  }

  addEventListener('pointerdown', press, true);
  for (const name of ['pointerup', 'click'] as const) addEventListener(name, swallow, true);
}
