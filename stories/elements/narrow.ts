import { html } from 'lit';

/** A decorator that gives the story the room that a 320 px phone has. */
export const narrow = (story) => html`<div style="max-width: 18rem">${story()}</div>`;
