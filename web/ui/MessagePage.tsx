import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { t } from "../i18n/locales";

/** A whole screen that has only one thing to say. */
export function MessagePage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="sheet narrow">
      <section class="card">
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <Link href="/">{t("Back to the front page")}</Link>
      </section>
    </main>
  );
}
