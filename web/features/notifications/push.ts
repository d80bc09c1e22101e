import { useEffect } from "preact/hooks";
import { ApiError, api, isTemporary } from "../../api/client";
import { serviceWorker } from "../../app/serviceWorker";
import { setPreference, usePreference } from "../../ui/preferences";
import { permission } from "./notification";

/** `refused` means that the server does not post to this browser's push service. */
export type PushState = "on" | "off" | "refused" | "unavailable";

export function usePushState(): PushState {
  return (usePreference("push")[0] ?? "off") as PushState;
}

/**
 * Keeps the server's subscription in step with this browser's setting. It subscribes at each start,
 * because the login, the language or the browser's endpoint may have changed.
 */
export function usePushSubscription(player: number | undefined): void {
  const wanted = usePreference("notification")[0] === "on" && permission() === "granted";
  const state = usePushState();
  useEffect(() => {
    if (player === undefined || (!wanted && state === "off")) return;
    changes = changes.then(async () => {
      try {
        await (wanted ? subscribe() : unsubscribe());
        setPreference("push", wanted ? "on" : "off");
      } catch (error) {
        if (!isTemporary(error))
          setPreference("push", error instanceof ApiError ? "refused" : "unavailable");
      }
    });
  }, [player, wanted]);
}

/** They run one after another, so that the last flick of the switch is the one that counts. */
let changes = Promise.resolve();

async function subscribe(): Promise<void> {
  const manager = (await serviceWorker())?.pushManager;
  if (!manager) throw new Error("This browser has no Web Push");
  const { key } = await api("GET", "/push/key");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await manager.subscribe(options).catch(async (error) => {
    // The browser has a subscription with another key, as after the database was replaced.
    if (!(await (await manager.getSubscription())?.unsubscribe())) throw error;
    return manager.subscribe(options);
  });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await api("POST", "/me/push", {
    body: { endpoint: subscription.endpoint, keys: { p256dh, auth } },
  });
}

/** The browser goes first, so that its notices end even if the server cannot be reached. */
async function unsubscribe(): Promise<void> {
  await (await (await serviceWorker())?.pushManager?.getSubscription())?.unsubscribe();
  await api("DELETE", "/me/push");
}

/** Removes a table's push notice whenever the table is in sight. */
export function useNoticeRemoval(table: string): void {
  useEffect(() => {
    async function remove(): Promise<void> {
      if (document.hidden) return;
      const notices = await (await serviceWorker())?.getNotifications?.({ tag: table });
      for (const notice of notices ?? []) notice.close();
    }
    void remove();
    document.addEventListener("visibilitychange", remove);
    return () => document.removeEventListener("visibilitychange", remove);
  }, [table]);
}
