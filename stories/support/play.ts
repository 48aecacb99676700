import { expect, userEvent, waitFor } from 'storybook/test';
import { button, shownText } from './deep.js';

const patiently = { timeout: 15_000, onTimeout: (error) => error };

/** Plays go by English words. The toolbar's language comes back when the play ends. */
function speakEnglish({ canvasElement }) {
  canvasElement.querySelector('[lang]').lang = 'en';
}

/** Marks a play function that changes nothing, so that its story is right on a docs page, which runs none. */
export const looking = (play) => Object.assign(play, { onlyLooks: true });

/** A play function that waits for a text to be on show. */
export const shows = (text) =>
  looking((context) => {
    speakEnglish(context);
    return waitFor(() => expect(shownText(context.canvasElement)).toContain(text), patiently);
  });

/** A play function that presses the button of that name, then waits for a text. */
export const pressShows = (name, text) => async (context) => {
  speakEnglish(context);
  await waitFor(() => expect(button(context.canvasElement, name)).toBeDefined(), patiently);
  await userEvent.click(button(context.canvasElement, name));
  await shows(text)(context);
};

/** A play function made of others, one after another. */
export const steps =
  (...plays) =>
  async (context) => {
    for (const play of plays) await play(context);
  };
