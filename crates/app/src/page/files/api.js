// Requests to the core, which knows all the rules.

import { PHRASES } from "./phrases.js";
import { send } from "./transport.js";

/**
 * @import * as Replies from "./replies.js"
 * @typedef {{text: Record<string, string>} & Partial<Replies.Refused>} Details
 * @typedef {{puzzle: string}} Made
 * @typedef {{read: Replies.Opened, link: Replies.Opened, edit: Made, blank: Made, generate: Made, view: Replies.View,
 *   solve: Replies.Optimum, analyze: Replies.Facts, tiles: string[], picture: Blob, tester: Replies.Choices,
 *   outline: Replies.Plan, hunt: Replies.Turn, "hunt-reply": Replies.Turn}} Answers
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
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal) {
  const body = new TextEncoder().encode(JSON.stringify(request));
  if (body.length > LARGEST_BODY) throw new Refusal({ text: PHRASES["too-long"] });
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
