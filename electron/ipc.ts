import type { BrowserWindow } from 'electron';
import * as v from 'valibot';
import { messageOf } from '../shared/maze/words';
import type { Announcement, Reply, Request } from './channels';
import { PAGE_URL } from './window/protocol';

/** Answers a request only from our own page in this window, and only with arguments of the right shape. */
export function answer<const Shape extends v.TupleItems>(
  window: BrowserWindow,
  channel: Request,
  shape: Shape,
  handler: (...values: v.InferOutput<v.StrictTupleSchema<Shape, undefined>>) => unknown,
): void {
  window.webContents.ipc.handle(channel, async (event, ...values): Promise<Reply<unknown>> => {
    try {
      const isOurs = event.senderFrame === event.sender.mainFrame && event.senderFrame.url === PAGE_URL;
      if (!isOurs) throw new Error('Only the MazeSolve page may ask this.');
      return { value: await handler(...v.parse(v.strictTuple(shape), values)) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });
}

export function announce(window: BrowserWindow, channel: Announcement, value?: string): void {
  if (!window.isDestroyed()) window.webContents.send(channel, value);
}
