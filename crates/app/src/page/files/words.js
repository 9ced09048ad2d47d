// The page's text, which the core words in every language.

import { all } from "./dom.js";
import { LANGUAGES, NAMES, PHRASES } from "./phrases.js";

const PLACES = ["{$first}", "{$second}", "{$third}"];
const present = () => document.documentElement.lang;

/** @param {string} phrase @param {...(string | number)} values */
export const say = (phrase, ...values) => PHRASES[phrase][present()].replace(/\{\$\w+\}/g, (place) => String(values[PLACES.indexOf(place)]));

/** A robot of the user's own naming keeps its name. @param {string} key */
export const name = (key) => (Object.hasOwn(NAMES, key) ? NAMES[key][present()] : key);

/** @param {string} move Such as `U` or `red:U`. */
export function sayMove(move) {
  const way = say(move.slice(-1));
  return move.includes(":") ? `${name(move.split(":")[0])} ${way}` : way;
}

/** The text of the present language. @template T @param {{text: Record<string, T>}} worded */
export const explain = ({ text }) => text[present()];

/** The language that the button offers. */
export function nextLanguage() {
  const tags = Object.keys(LANGUAGES);
  return tags[(tags.indexOf(present()) + 1) % tags.length];
}

/** Puts the page into `language` if the core has that, and else into English. @param {string | null} language */
export function speak(language) {
  document.documentElement.lang = Object.keys(LANGUAGES).find((tag) => tag === language?.split("-")[0]) ?? "en";
  for (const button of all("#language")) button.textContent = LANGUAGES[nextLanguage()];
  for (const element of all("[data-say]")) element.textContent = say(element.dataset.say ?? "");
  for (const element of all("[data-label]")) element.ariaLabel = say(element.dataset.label ?? "");
}
