import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/locales";
import { withTranslations } from "../i18n/translator";
import { NotLoadedPage } from "../ui/MessagePage";

/** A screen whose code and translations are fetched when it is first shown, or by its `preload`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  const preload = () =>
    withTranslations([], load)().then(
      (Screen) => {
        Loaded = Screen;
        return "loaded";
      },
      () => "failed",
    );
  function Lazy(props: Props) {
    const [state, setState] = useState("asked");
    useLayoutEffect(() => {
      if (!Loaded) void preload().then(setState);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === "failed" ? <NotLoadedPage title={t("This did not load")} /> : <Loading />;
  }
  return Object.assign(Lazy, { preload });
}

/** The style sheet makes it visible only after a delay. */
export function Loading() {
  return (
    <p class="loading" aria-busy="true">
      {t("Loading…")}
    </p>
  );
}
