// The service worker, which keeps the site for use without a network.
//
// Every file but index.html lies in a folder named for its contents, so a kept copy is never stale.
// index.html is asked of the network first, so a new build shows on the next visit. Its own worker
// takes over once every tab is closed, so an open tab keeps the files of its build.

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
  // A redirect is handed to the browser, which refuses a page that was reached by following one.
  const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok || fresh?.type === "opaqueredirect" ? fresh : ((await matchPrecache("index.html")) ?? fetch(request));
});
// Those of earlier builds are the least recently used, and so the first to go.
const tidy = new ExpirationPlugin({ maxEntries: late.length + 1, purgeOnQuotaError: true });
/** Some hosts answer for a missing file with a page. @type {import("workbox-core").WorkboxPlugin} */
const sound = { cacheWillUpdate: async ({ response }) => (response.status === 200 && !response.headers.get("content-type")?.includes("html") ? response : null) };
registerRoute(({ url }) => late.includes(pathOf(url)), new CacheFirst({ cacheName: `ricochet ${scope}`, matchOptions: { ignoreVary: true, ignoreSearch: true }, plugins: [sound, tidy] }));
addRoute();
clientsClaim();
