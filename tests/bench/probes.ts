// These run inside the page, so that the driver's own delays are not counted.

/** Milliseconds from a click on the named control until the frame in which `selector` holds `text` is painted. */
export async function timeClick({ name, text, selector = '[role=status]', isGone = false }) {
  const control = [...document.querySelectorAll('button, [role=menuitem], [role=tab]')].findLast(
    (each) =>
      (each.ariaLabel ?? each.textContent).startsWith(name) &&
      (each.role === 'menuitem' || (each.ariaLabel ?? each.textContent) === name),
  );
  const holds = () => new RegExp(text).test(document.querySelector(selector)?.textContent ?? '') !== isGone;
  const began = performance.now();
  control.click();
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - began > 30_000) throw new Error(`${name} never showed ${text}`);
  } while (!holds());
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}

/** Frames a second over two seconds of one kind of movement. A pan needs the mouse button held down. */
export async function frameRate(kind) {
  const canvas = document.querySelector('canvas');
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const middle = { clientX: left + width / 2, clientY: top + height / 2 };
  const timeline = document.querySelector('[aria-label=Timeline]');
  const moves = {
    watch() {},
    pan: (frame) =>
      canvas.dispatchEvent(
        new PointerEvent('pointermove', {
          isPrimary: true,
          ...middle,
          clientX: middle.clientX + 150 * Math.sin(frame / 9),
        }),
      ),
    zoom: (frame) => canvas.dispatchEvent(new WheelEvent('wheel', { ...middle, deltaY: frame % 60 < 30 ? -60 : 60 })),
    scrub(frame) {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(
        timeline,
        timeline.max * (0.5 + 0.45 * Math.sin(frame / 20)),
      );
      timeline.dispatchEvent(new Event('input', { bubbles: true }));
    },
  };
  const began = performance.now();
  let frames = 0;
  while (performance.now() - began < 2000) {
    moves[kind](frames++);
    await new Promise(requestAnimationFrame);
  }
  return (frames * 1000) / (performance.now() - began);
}

/** The browser reports only tasks of over 50 ms. */
export function watchLongTasks() {
  window.longestTask = 0;
  window.taskWatcher ??= new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  });
  window.taskWatcher.observe({ type: 'longtask' });
}
