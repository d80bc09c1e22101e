// The service worker. It keeps the web app's files, and shows push notices.
import { openAsset, openPage } from "./cache";
import { openTable, showNotice } from "./notices";

declare const self: ServiceWorkerGlobalScope;

// It holds no file of a particular build, so a new one may take over pages that are open.
self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET" || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/assets/")) event.respondWith(openAsset(event));
  else if (mode === "navigate") event.respondWith(openPage(event.request));
});

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(showNotice(event.data.json()));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
