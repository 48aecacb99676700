import { expect, userEvent, waitFor } from 'storybook/test';
import { button, shownText } from './deep.js';

const patiently = { timeout: 15_000, onTimeout: (error) => error };

/** A play function that waits for a text to be on show. */
export const shows =
  (text) =>
  ({ canvasElement }) =>
    waitFor(() => expect(shownText(canvasElement)).toContain(text), patiently);

/** A play function that presses the button of that name, then waits for a text. */
export const pressShows = (name, text) => async (context) => {
  await waitFor(() => expect(button(context.canvasElement, name)).toBeDefined(), patiently);
  await userEvent.click(button(context.canvasElement, name));
  await shows(text)(context);
};
