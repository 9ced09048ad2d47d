// Turns clicks, drags and keys into edits, which the core applies.

import { board, carry, cellAt, isOnScrollBar, isZoomed, locate, moveCursor, pieceIcon, pieces, reveal, same, WAYS } from "./board.js";
import { all, chips, find, offer, options, write } from "./dom.js";
import { act, change, go, isBusy, open, refresh, session, watch } from "./session.js";
import { freeStroke } from "./sketch.js";
import { name, say } from "./words.js";

/** @import { Cell, Position, View } from "./replies.js" */
/** @typedef {[Cell, "S" | "E"]} Edge */
/** @typedef {{move?: (point: Cell) => void, end?: (point: Cell) => void}} Gesture */

const COLOURS = ["red", "green", "blue", "yellow", "silver", "purple", "orange", "cyan"];
/** @type {Record<string, Cell>} */
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
/** The part of a cell's side within which a point is on a grid line. */
const NEAR = 0.25;

/** `block`, `wall`, `barrier`, `goal`, `free`, or `piece:` or `tile:` and a name. */
let picked = "block";
/** @type {Cell} */
let cursor = [0, 0];
/** What the pointer does until it is lifted. @type {Gesture | null} */
let gesture = null;
/** The drawing from before a run of changes of size, and what they last made of it.
 * @type {{base: Position, result: string} | null} */
let resized = null;

const colour = find("colour", HTMLSelectElement);
const tool = () => (session.unplaced.length === 0 ? picked : session.unplaced[0] ? `piece:${session.unplaced[0]}` : "goal");
const toolPiece = () => (tool().startsWith("piece:") ? tool().slice("piece:".length) : null);
/** The edit that a stroke over cells makes, if the tool makes one. */
const paint = () => (tool().startsWith("tile:") ? { tool: "tile", tile: tool().slice("tile:".length) } : tool() === "block" && { tool: "block" });

/** @param {number} along */
const isOnLine = (along) => Math.abs(along - Math.round(along)) < NEAR;

/** @param {View} view @param {Cell} cell */
const isInside = (view, [row, column]) => row >= 0 && column >= 0 && row < view.rows && column < view.columns;

/** During the guided placement a robot only goes first, and the rest are still asked for. @param {string} value */
function pick(value) {
  const robot = session.unplaced.length > 0 && /^piece:(.+)/s.exec(value)?.[1];
  [picked, session.unplaced] = [value, robot ? [robot, ...session.unplaced.filter((other) => other !== robot)] : []];
  session.notice = null;
  refresh();
}

/** Opens `puzzle`, and asks for each robot in turn and then the target. @param {string} puzzle */
export async function placeAll(puzzle) {
  await open({ position: { puzzle, moves: [] }, mode: "edit" });
  [picked, session.unplaced] = ["goal", [...(session.view?.pieces.map((piece) => piece.name) ?? []), ""]];
  board.focus();
}

/** Applies the tool to one cell. @param {Cell} at */
function apply(at) {
  if (tool() === "free") return void freeStroke(at);
  act(async () => {
    const [piece, parked] = [toolPiece(), session.unplaced.slice(1)];
    const also = session.unplaced.length > 0 ? { unplaced: parked } : undefined;
    if (piece) await change({ tool: "piece", name: piece, at, parked }, { also });
    else if (paint()) await change({ ...paint(), cells: [at] });
    else if (tool() !== "wall") await change({ tool: tool(), at, colour: colour.value }, { also });
    if (also && parked.length === 0) session.mode = "play";
  });
}

/** The edge between two neighbours. @param {Cell} a @param {Cell} b @returns {Edge} */
const between = (a, b) => [[Math.min(a[0], b[0]), Math.min(a[1], b[1])], a[0] === b[0] ? "E" : "S"];

/** A stroke sends all that it has touched each time, so that it is one step to undo.
 * @param {View} view @param {Cell} start @param {string} field
 * @param {(point: Cell) => Cell | Edge | null} touch */
function stroke(view, start, field, touch) {
  /** @type {Map<string, Cell | Edge>} */
  const touched = new Map();
  /** @type {Position | undefined} */
  let base;
  let last = start;
  /** @param {Cell} point */
  const move = (point) => {
    const count = touched.size;
    const steps = Math.ceil(3 * Math.hypot(point[0] - last[0], point[1] - last[1])) || 1;
    for (let step = 1; step <= steps; step++) {
      const on = /** @type {Cell} */ (last.map((from, axis) => from + ((point[axis] - from) * step) / steps));
      const item = isInside(view, on) && touch(on);
      if (item) touched.set(item.join(), item);
    }
    last = point;
    if (touched.size === count) return;
    const edit = { tool: tool(), ...paint(), [field]: [...touched.values()] };
    act(() => {
      base ??= session.position;
      return change(edit, { base, amends: base !== session.position });
    });
  };
  move(start);
  return { move };
}

/** A click sets the nearest wall. A drag keeps to the nearest grid line that runs its way.
 * @param {View} view @param {Cell} start @returns {Gesture} */
function wallStroke(view, start) {
  const [y, x] = start.map(Math.round);
  /** @param {boolean} isLevel @param {Cell} point */
  const edgeAt = (isLevel, point) => {
    const [row, column] = cellAt(point);
    /** @type {Edge} */
    const edge = isLevel ? [[y - 1, column], "S"] : [[row, x - 1], "E"];
    return isInside(view, edge[0]) ? edge : null;
  };
  /** @type {ReturnType<typeof stroke> | undefined} */
  let line;
  return {
    move(point) {
      const [down, across] = point.map((along, axis) => Math.abs(along - start[axis]));
      if (Math.max(down, across) < 2 * NEAR && !line) return;
      const isLevel = across > down;
      // A corner belongs to no wall, so that a drag from one corner to another sets only those between.
      line ??= stroke(view, start, "edges", (on) => (isOnLine(on[Number(isLevel)]) ? null : edgeAt(isLevel, on)));
      line.move(point);
    },
    end(point) {
      if (!line) stroke(view, point, "edges", (on) => edgeAt(Math.abs(on[0] - y) < Math.abs(on[1] - x), on));
    },
  };
}

/** Drags a piece, or else the goal. @param {View} view @param {Cell} from @param {number} piece */
function drag(view, from, piece) {
  const edit = piece < 0 ? { tool: "goal" } : { tool: "piece", name: view.pieces[piece].name };
  return {
    move: (/** @type {Cell} */ point) => carry(pieces()[piece] ?? board.querySelector("g.goal"), point),
    end(/** @type {Cell} */ point) {
      const at = cellAt(point);
      act(() => go(session.position));
      if (!same(at, from)) {
        const parked = session.unplaced.filter((other) => other !== edit.name);
        if (isInside(view, at)) act(() => change({ ...edit, at, parked }, { also: parked.length > 0 ? { unplaced: parked } : undefined }));
      } else if (toolPiece() && session.unplaced.length > 0 && edit.name && !session.unplaced.includes(edit.name)) pick(`piece:${edit.name}`);
      else if (session.unplaced.length > 0 || tool() === "goal" || (piece < 0 && toolPiece())) apply(at);
      else pick(piece < 0 ? "goal" : `piece:${view.pieces[piece].name}`);
    },
  };
}

/** @param {View} view @param {Cell} point @returns {Gesture} */
function beginGesture(view, point) {
  const cell = (cursor = cellAt(point));
  const piece = view.pieces.findIndex(({ at }) => same(at, cell));
  const isOnThing = piece >= 0 || same(view.goal, cell);
  if (tool() === "free") return freeStroke(point);
  if (tool() === "wall" && (point.some(isOnLine) || !isOnThing)) return wallStroke(view, point);
  if (isOnThing && !tool().startsWith("tile:")) return drag(view, cell, piece);
  if (paint()) return stroke(view, point, "cells", cellAt);
  apply(cell);
  return {};
}

board.addEventListener("pointerdown", (event) => {
  const [view, point] = [session.view, locate(event)];
  if (session.mode !== "edit" || event.button !== 0 || !view || !isInside(view, point) || isOnScrollBar(event)) return;
  board.setPointerCapture(event.pointerId);
  // A finger scrolls a zoomed board, so only a tap edits it.
  const mayScroll = event.pointerType === "touch" && isZoomed();
  gesture = mayScroll ? { end: () => beginGesture(view, point).end?.(point) } : beginGesture(view, point);
});
board.addEventListener("pointermove", (event) => gesture?.move?.(locate(event)));
board.addEventListener("pointerup", (event) => {
  gesture?.end?.(locate(event));
  gesture = null;
});
board.addEventListener("pointercancel", () => {
  if (gesture) act(() => go(session.position));
  gesture = null;
});

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
export function editKey({ key, shiftKey, target }) {
  const [view, step] = [session.view, STEPS[WAYS[key] ?? ""]];
  if (view && step) {
    /** @type {Cell} */
    const next = [cursor[0] + step[0], cursor[1] + step[1]];
    const edges = [between(cursor, next)];
    board.focus();
    if (!isInside(view, next)) return true;
    if (shiftKey && view.game) act(() => change({ tool: "wall", edges }));
    else moveCursor((cursor = next));
    reveal(cursor);
    write("spoken", say("cell", ...cursor));
  } else if (target === board && (key === "Enter" || key === " ")) apply(cursor);
  else return false;
  return true;
}

/** What the present tool does. */
export function editNotice() {
  const piece = toolPiece();
  if (piece) return say("use-piece", name(piece));
  if (tool().startsWith("tile:")) return say(tool() === "tile:portal" ? "use-portal" : "use-tile");
  return say({ block: "use-block", wall: "use-wall", goal: "use-goal", free: "use-free" }[tool()] ?? "use-barrier");
}

const [rows, columns, mustTurn, noRebound] = ["rows", "columns", "must-turn", "no-rebound"].map((id) => find(id, HTMLInputElement));
const [edge, finisher] = ["edge", "finisher"].map((id) => find(id, HTMLSelectElement));
/** @param {Record<string, unknown>} edit */
const send = (edit) => act(() => change(edit));
const spareColour = () => COLOURS.find((spare) => session.view?.pieces.every((piece) => piece.name !== spare));

rows.onchange = columns.onchange = () => {
  if (!rows.value || !columns.value || !rows.reportValidity() || !columns.reportValidity()) return;
  const edit = { tool: "size", rows: rows.valueAsNumber, columns: columns.valueAsNumber };
  act(async () => {
    // What a smaller size cut off comes back with a larger one.
    const base = resized?.result === session.position.puzzle ? resized.base : session.position;
    await change(edit, { base });
    resized = { base, result: session.position.puzzle };
  });
};
rows.onblur = columns.onblur = () => setTimeout(refresh);
mustTurn.onchange = () => send({ tool: "must-turn", on: mustTurn.checked });
noRebound.onchange = () => send({ tool: "no-rebound", on: noRebound.checked });
edge.onchange = () => send({ tool: "edge", edge: edge.value });
find("clear").onclick = () => send({ tool: "clear" });
finisher.onchange = () => send({ tool: "finisher", robot: finisher.value || null });
find("add-robot").onclick = () => spareColour() && pick(`piece:${spareColour()}`);
find("remove-robot").onclick = () => {
  if (!toolPiece()) return;
  send({ tool: "remove", name: toolPiece() });
  pick("wall");
};

watch((view) => {
  const names = view.pieces.map((piece) => piece.name);
  const added = view.game && toolPiece() === spareColour() ? [spareColour() ?? ""] : [];
  const tools = [
    ...(view.game ? [{ value: "wall", text: say("wall") }, { value: "barrier", text: say("barrier") }] : []),
    { value: "block", text: say("block") },
    ...(view.ice?.tiles.map((tile) => ({ value: `tile:${tile}`, text: say(`tile-${tile}`) })) ?? [
      { value: "goal", text: say(view.kind === "marbles" ? "hole" : "target") },
    ]),
    ...names.map((piece, i) => ({ value: `piece:${piece}`, text: name(piece), icon: pieceIcon(i) })),
    ...(view.game ? [] : [{ value: "free", text: say("free") }]),
    ...added.map((piece) => ({ value: `piece:${piece}`, text: `+ ${name(piece)}` })),
  ];
  if (!tools.some(({ value }) => value === tool())) picked = "block";
  chips("tools", tools, tool(), pick);
  for (const element of all("[data-game]")) element.hidden = !view.game;
  find("edge-field").hidden = !view.ice;
  if (!isBusy()) edge.value = view.ice?.edge ?? "wall";
  find("colour-field").hidden = tool() !== "barrier";
  /** @type {[string, string][]} */
  const robots = names.map((robot) => [robot, name(robot)]);
  options("colour", robots, names.includes(colour.value) ? colour.value : names[0]);
  options("finisher", [...robots, ["", say("any-robot")]], view.game?.target.robot ?? "");
  offer(find("add-robot"), names.length < COLOURS.length);
  offer(find("remove-robot"), names.includes(toolPiece() ?? "") && names.length > 1);
  if (!isBusy()) [mustTurn.checked, noRebound.checked] = [view.game?.must_turn ?? false, view.game?.no_rebound ?? false];
  if (![rows, columns].some((side) => side === document.activeElement)) {
    [rows.valueAsNumber, columns.valueAsNumber] = [view.rows, view.columns];
  }
  moveCursor((cursor = [Math.min(cursor[0], view.rows - 1), Math.min(cursor[1], view.columns - 1)]));
  if (session.mode === "edit") write("spoken", say("cell", ...cursor));
});
