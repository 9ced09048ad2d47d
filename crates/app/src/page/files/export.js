// The dialog that copies the puzzle, its link or its game ID, and downloads pictures.

import { ask, Refusal } from "./api.js";
import { all, copyText, find, saveAs, write } from "./dom.js";
import { session, watch } from "./session.js";
import { explain, say } from "./words.js";

const subject = find("subject", HTMLSelectElement);
const input = find("input", HTMLTextAreaElement);
const [link, gameId] = ["link", "game-id"].map((id) => find(id, HTMLInputElement));

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  const isCopied = await copyText(field.value);
  if (!isCopied) field.select();
  write("export-status", say(isCopied ? "copied" : "not-copied"));
}

/** @param {string} value A choice of subject. */
function movesOf(value) {
  return { played: session.position.moves, solution: session.optimum?.moves ?? [] }[value] ?? [];
}

/** @param {string | undefined} format */
async function download(format) {
  const show = subject.value === "distances" ? "distances" : "route";
  const request = { puzzle: session.position.puzzle, moves: movesOf(subject.value), show, format };
  write("export-status", say("drawing"));
  try {
    // An SVG needs no painter, and so no network.
    const picture = format === "svg" ? ask("view", request).then(({ svg }) => new Blob([svg], { type: "image/svg+xml" })) : ask("picture", request);
    saveAs(await picture, `ricochet-${subject.value}.${format}`);
    write("export-status", "");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    write("export-status", explain(error.details));
  }
}

/** @param {import("./replies.js").View} view */
function update(view) {
  write("judge", view.judge ? say("judge-input") : say("no-judge"));
  if (input.value !== view.input) input.value = view.input;
  link.value = new URL(view.link, location.href).href;
  gameId.value = view.game?.id ?? "";
  find("game-id-field").hidden = !gameId.value;
  for (const option of subject.options) {
    const isThere = option.value === "distances" ? view.kind === "single" || Boolean(view.ice) : movesOf(option.value).length > 0;
    option.disabled = option.value !== "puzzle" && !isThere;
  }
  if (subject.selectedOptions[0].disabled) subject.value = "puzzle";
  for (const button of all("[data-format=gif]")) button.toggleAttribute("disabled", movesOf(subject.value).length === 0);
}

watch(update);
subject.onchange = () => session.view && update(session.view);
find("export").onclick = () => {
  write("export-status", "");
  find("export-dialog", HTMLDialogElement).showModal();
};
find("copy-input").onclick = () => copy(input);
find("copy-link").onclick = () => copy(link);
find("copy-id").onclick = () => copy(gameId);
for (const button of all("[data-format]")) button.onclick = () => download(button.dataset.format);
