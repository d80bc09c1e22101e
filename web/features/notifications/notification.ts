/** The permission to show notifications. Browsers offer them only over HTTPS or on localhost. */
export function permission(): NotificationPermission | "insecure" | "not installed" | "missing" {
  if (!isSecureContext) return "insecure";
  if (typeof Notification !== "undefined") return Notification.permission;
  // Only Apple's browsers have this property, which is true on the Home Screen.
  return "standalone" in navigator && !navigator.standalone ? "not installed" : "missing";
}

/**
 * Shows a notification and returns a function that closes it. It replaces any with the same tag.
 */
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
