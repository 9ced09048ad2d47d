// The service worker, which keeps the site for use without a network.
//
// Every file but index.html lies in a folder named for its contents, so a kept copy is never stale.
// index.html is asked of the network first, so a new build shows on the next visit.

import { clientsClaim } from "workbox-core";
import { ExpirationPlugin } from "workbox-expiration";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** The build writes these in: the files to keep at once, and those that are kept once they are used. */
const { early, late } = /** @type {{early: {url: string, revision: string | null}[], late: string[]}} */ (JSON.parse("BUILD"));
/** How long a slow network may hold up the page, in milliseconds. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** @param {URL} url */
const pathOf = (url) => (url.origin + url.pathname).replace(scope, "");

precache(early);
registerRoute(({ url }) => ["", "index.html"].includes(pathOf(url)), async ({ request }) => {
  const fresh = await fetch(scope, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok ? fresh : ((await matchPrecache("index.html")) ?? fetch(request));
});
// Those of earlier builds are the least recently used, and so the first to go.
const tidy = new ExpirationPlugin({ maxEntries: late.length + 1, purgeOnQuotaError: true });
registerRoute(({ url }) => late.includes(pathOf(url)), new CacheFirst({ cacheName: `ricochet ${scope}`, matchOptions: { ignoreVary: true }, plugins: [tidy] }));
addRoute();
worker.skipWaiting();
clientsClaim();
