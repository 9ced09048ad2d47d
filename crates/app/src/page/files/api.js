// Requests to the core, which knows all the rules.

import { PHRASES } from "./phrases.js";
import { send } from "./transport.js";

/**
 * @import * as Replies from "./replies.js"
 * @typedef {{text: Record<string, string>} & Partial<Replies.Refused>} Details
 * @typedef {{read: Replies.Paste, link: Replies.Opened, edit: Replies.Position, blank: Replies.Position, generate: {puzzle: string}, view: Replies.View,
 *   solve: Replies.Optimum, analyze: Replies.Facts, tiles: [tile: number, svg: string][], picture: Blob,
 *   "test-file": {code: string}, "test-outline": Replies.Plan, "test-begin": Replies.Turn, "test-resume": Replies.Turn}} Answers
 */

const LARGEST_BODY = 1 << 20;

/** A request that has no answer, for a reason that the user should see. */
export class Refusal extends Error {
  /** @param {Details} details */
  constructor(details) {
    super(details.text.en);
    this.details = details;
  }
}

/**
 * Aborting `signal` ends the search.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request It is sent as JSON, unless it is a file.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal) {
  const isFile = request instanceof Blob;
  const body = isFile ? new Uint8Array(await request.slice(0, LARGEST_BODY + 1).arrayBuffer()) : new TextEncoder().encode(JSON.stringify(request));
  // What a solution printed has a limit of its own.
  if (body.length > LARGEST_BODY && route !== "test-resume") throw new Refusal({ text: PHRASES["too-long"] });
  let answer;
  try {
    const reply = await send(route, body, signal);
    const isJson = reply.headers.get("content-type") === "application/json";
    answer = await (isJson ? reply.json() : reply.blob());
  } catch {
    throw new Refusal({ text: PHRASES["offline"] });
  }
  if (answer.status === "invalid") throw new Refusal(answer);
  return answer;
}
