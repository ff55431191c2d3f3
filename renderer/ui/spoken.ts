import { announce, clearAnnouncer } from '@react-aria/live-announcer';
import { useEffect } from 'react';

let lastSpoken = '';

/** Has a screen reader say this, in place of what it has yet to say. */
export function speak(text: string): void {
  lastSpoken = text;
  clearAnnouncer('polite');
  announce(text, 'polite');
}

/** Has a screen reader say a text when it appears or changes. It would miss a live region that appears with its text. */
export function useSpoken(text: string | null | undefined): void {
  useEffect(() => {
    if (!text) return;
    speak(text);
    return () => void (lastSpoken === text && clearAnnouncer('polite'));
  }, [text]);
}
