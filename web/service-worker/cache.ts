// The page itself always comes from the server, and says which build it belongs to. Only that
// build's files are kept, so a start takes one request for them, and none is ever out of date.
import { OFFLINE_PAGE } from "./offline-page";

/** What a proxy answers while the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

function cacheFor(response: Response): string | null {
  const build = response.headers.get("Parlor-Build");
  return build && `build ${build}`;
}

export async function openPage(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => null);
  if (!response || GATEWAY_ERRORS.includes(response.status))
    return (await cached(OFFLINE_PAGE.path)) ?? response ?? Response.error();
  await keepOnly(cacheFor(response)).catch(() => {});
  return response;
}

export async function openAsset(event: FetchEvent): Promise<Response> {
  const kept = await cached(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(keep(event.request, response.clone()));
  return response;
}

/** A browser may refuse the use of its cache, as in a private window. */
function cached(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { ignoreVary: true }).catch(() => undefined);
}

async function keepOnly(current: string | null): Promise<void> {
  for (const name of await caches.keys())
    if (name !== current && name !== OFFLINE_PAGE.cache) await caches.delete(name);
  if (current) await caches.open(current);
}

/** A file of another build than the last page's is not kept. */
async function keep(request: Request, response: Response): Promise<void> {
  const name = cacheFor(response);
  if (name && (await caches.has(name))) await (await caches.open(name)).put(request, response);
}
