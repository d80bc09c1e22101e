/** What the browser says to notifications. They need HTTPS, or the server on this computer. */
export function permission(): NotificationPermission | "insecure" | "missing" {
  if (!isSecureContext) return "insecure";
  return typeof Notification === "undefined" ? "missing" : Notification.permission;
}

/** Shows one until the result is called. A later one with the same tag takes its place. */
export function notify(title: string, body: string, tag: string): (() => void) | undefined {
  if (permission() !== "granted") return;
  try {
    const shown = new Notification(title, { body, tag, icon: "/assets/icon.svg" });
    shown.onclick = () => {
      focus();
      shown.close();
    };
    return () => shown.close();
  } catch {
    // Android grants the permission, but shows only those of a service worker.
    return;
  }
}
