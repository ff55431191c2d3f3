import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Box } from '../../shared/drawing/drawing';
import { type Camera, transformOf, type View } from './camera';
import { Painter, type Shot } from './painter';
import { useTheme } from './use-theme';

export function viewOf({ width, height }: HTMLCanvasElement): View {
  return { width, height, ratio: devicePixelRatio };
}

/**
 * Keeps a canvas the size of its box in device pixels, and painted: at once when React renders,
 * so that the maze and the words never disagree, and at most once a frame when `subscribe` calls.
 */
export function useCanvas(
  look: () => { shot: Shot; whole: Box; camera: Camera },
  subscribe?: (listener: () => void) => () => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const theme = useTheme();

  const paint = useEffectEvent(() => {
    if (!ref.current || !painter.current) return;
    const { shot, whole, camera } = look();
    const view = viewOf(ref.current);
    painter.current.paint(shot, transformOf(camera, whole, view), view, theme);
  });

  useLayoutEffect(() => paint());

  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const wished = [contentRect.width, contentRect.height].map((length) => length * devicePixelRatio);
      const exact = [devicePixelContentBoxSize?.[0].inlineSize, devicePixelContentBoxSize?.[0].blockSize];
      // Safari has no exact size, and an emulated screen reports a wrong one.
      [canvas.width, canvas.height] = wished.map((length, side) =>
        Math.abs(exact[side] - length) <= 1 ? exact[side] : Math.round(length),
      );
      // There is no painter until the canvas has its size, as all that it painted would be thrown away.
      painter.current ??= new Painter(canvas.getContext('2d') as CanvasRenderingContext2D);
      paint();
    });
    observer.observe(
      canvas,
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
    );
    void document.fonts.ready.then(() => paint());
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    let frame = 0;
    const unsubscribe = subscribe?.(() => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        paint();
      });
    });
    return () => {
      unsubscribe?.();
      cancelAnimationFrame(frame);
    };
  }, [subscribe]);

  return ref;
}
