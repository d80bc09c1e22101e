import "./masthead.css";
import type { Player } from "../api/types";
import { t } from "../i18n/locales";
import { Link } from "./router";
import { SiteSettings } from "./SiteSettings";
import { loginPath } from "./session";

interface MastheadProps {
  path: string;
  /** Undefined until `GET /me` has answered. */
  me: Player | null | undefined;
}

export function Masthead({ path, me }: MastheadProps) {
  return (
    <header class="masthead">
      <Link href="/" class="brand">
        <img src="/assets/icon.svg" alt="" width="28" height="28" />
        <span translate={false}>Parlor</span>
      </Link>
      <nav aria-label={t("Site")}>
        <Link href="/rules" class="hidden-at-table" current={path.startsWith("/rules")}>
          {t("Rules")}
        </Link>
        <Link href="/imports" class="hidden-at-table" current={path === "/imports"}>
          {t("Import")}
        </Link>
        <Link href="/tools" class="hidden-at-table" current={path.startsWith("/tools")}>
          {t("Tools")}
        </Link>
        <Link href="/tournaments" class="hidden-at-table" current={path.startsWith("/tournaments")}>
          {t("Events")}
        </Link>
        <Link href="/leaderboards" current={path.startsWith("/leaderboards")}>
          {t("Leaders")}
        </Link>
        {me && (
          <Link href={`/p/${me.id}`} current={path === `/p/${me.id}`}>
            {t("Profile")}
          </Link>
        )}
      </nav>
      {me !== undefined && (
        <Link href={me ? "/account" : loginPath()} class="whoami">
          {me ? <bdi>{me.name}</bdi> : t("Log in")}
        </Link>
      )}
      <SiteSettings />
    </header>
  );
}
