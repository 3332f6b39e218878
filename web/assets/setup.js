// What the server says once: the words in its language, the sprites and the problems.

import { ask, Refusal } from "./api.js";

export const [setup, file] = await Promise.all([ask("setup", {}), ask("file", {})]);

/** @param {string} key */
export function say(key) {
  const words = setup.words[key];
  if (words === undefined) throw new Error(`there are no words for ${key}`);
  return words;
}

/** @param {unknown} error What a call to the server threw. */
export const sayWhy = (error) => (error instanceof Refusal ? error.message : say("offline"));

/** @param {{problem: string}} drawing */
export function problemOf({ problem }) {
  const found = setup.problems.find(({ id }) => id === problem);
  if (!found) throw new Error(`there is no problem ${problem}`);
  return found;
}
