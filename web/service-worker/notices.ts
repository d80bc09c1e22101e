declare const self: ServiceWorkerGlobalScope;

/** The payload of a push message, as docs/api.md describes it. */
interface Notice {
  title: string;
  body: string;
  table: string;
  language: string;
}

/** It replaces the notice that stands for the same table. */
export function showNotice({ title, body, table, language }: Notice): Promise<void> {
  const options = {
    body,
    lang: language,
    tag: table,
    renotify: true,
    icon: "/assets/icon-192.png",
    badge: "/assets/badge.png",
    data: `/t/${table}`,
  };
  return self.registration.showNotification(title, options);
}

/** A window that shows something else is left alone, since it may be in a live game. */
export async function openTable(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}
