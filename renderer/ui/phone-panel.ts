import { create } from 'zustand';

/** On a phone, a panel shows only its main controls until it is opened. */
export const usePhonePanel = create(() => ({ isOpen: false }));

/** Gives the screen back to a result that needs all of it. */
export function foldPanel(): void {
  usePhonePanel.setState({ isOpen: false });
}
