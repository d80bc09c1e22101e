import { language } from "../i18n/language";
import { t } from "../i18n/locales";
import { OFFLINE_PAGE } from "../service-worker/offline-page";

let registered: Promise<ServiceWorkerRegistration | null> | undefined;

/** Installs the service worker, once. It gives null without HTTPS, or if the browser refuses. */
export function serviceWorker(): Promise<ServiceWorkerRegistration | null> {
  registered ??= register().catch(() => null);
  return registered;
}

async function register(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/service.worker.js");
  await storeOfflinePage().catch(() => {});
  return navigator.serviceWorker.ready;
}

/** It is made here, where the translations are. It needs no file, and leaves by itself. */
async function storeOfflinePage(): Promise<void> {
  const page = document.implementation.createHTMLDocument(`${t("No connection")} · Parlor`);
  const add = (parent: Element, tag: string, properties: object) =>
    parent.appendChild(Object.assign(page.createElement(tag), properties));
  page.documentElement.lang = language;
  const { color, fontFamily } = getComputedStyle(document.body);
  const { backgroundColor } = getComputedStyle(document.documentElement);
  const layout = { margin: "20vh 24px", textAlign: "center", lineHeight: "1.45" };
  Object.assign(page.body.style, { color, backgroundColor, fontFamily, ...layout });
  add(page.head, "meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  const main = add(page.body, "main", {});
  add(main, "h1", { textContent: t("No connection") });
  add(main, "p", {
    textContent: t(
      "This device is offline, or the server does not answer. Parlor will open as soon as it can.",
    ),
  });
  add(page.body, "script", {
    textContent: `setInterval(() => fetch("/").then(({ ok }) => ok && location.reload(), () => {}), 2000)`,
  });

  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const html = `<!doctype html>${page.documentElement.outerHTML}`;
  const cache = await caches.open(OFFLINE_PAGE.cache);
  await cache.put(OFFLINE_PAGE.path, new Response(html, { headers }));
}
