import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { t } from "../i18n/locales";

/** A screen that consists of one narrow card. */
export function CardPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="sheet narrow">
      <section class="card">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

/** A screen that only says why there is nothing else to show. */
export function MessagePage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <CardPage title={title}>
      <p role="alert">{children}</p>
      <Link href="/">{t("Back to the front page")}</Link>
    </CardPage>
  );
}

export function NotFoundPage({ title }: { title: string }) {
  return <MessagePage title={title}>{t("Check that you have the whole link.")}</MessagePage>;
}

export function NotLoadedPage({ title = t("The game did not load") }: { title?: string }) {
  return <MessagePage title={title}>{t("Reload the page to try again.")}</MessagePage>;
}
