import "./masthead.css";
import type { Player } from "../api/types";
import { t } from "../i18n/locales";
import { Link } from "./router";
import { SiteSettings } from "./SiteSettings";
import { loginPath } from "./session";

const STUDY = /^\/(study|imports|tools|rules)/;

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
        <Link href="/" class="hidden-at-table" current={path === "/"}>
          {t("Play [menu]")}
        </Link>
        <Link href="/tournaments" class="hidden-at-table" current={path.startsWith("/tournaments")}>
          {t("Tournaments")}
        </Link>
        <Link href="/study" class="hidden-at-table" current={STUDY.test(path)}>
          {t("Study [menu]")}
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
