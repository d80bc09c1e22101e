import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/locales";
import { NotLoadedPage } from "../ui/MessagePage";

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [state, setState] = useState("asked");
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (Screen) => {
          Loaded = Screen;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === "failed" ? <NotLoadedPage title={t("This did not load")} /> : <Loading />;
  };
}

/** It shows only if the wait is long. */
export function Loading() {
  return (
    <p class="loading" aria-busy="true">
      {t("Loading…")}
    </p>
  );
}
