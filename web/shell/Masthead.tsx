import type { Player } from "./api";
import { Link } from "./router";

interface MastheadProps {
  path: string;
  /** Undefined until the server has said who is here. */
  me: Player | null | undefined;
}

export function Masthead({ path, me }: MastheadProps) {
  return (
    <header class="masthead">
      <Link href="/" class="brand">
        <img src="/assets/icon.svg" alt="" width="28" height="28" />
        <span>Parlor</span>
      </Link>
      <nav aria-label="Site">
        <Link href="/imports" class="off-table" current={path === "/imports"}>
          Import
        </Link>
        <Link href="/tools" class="off-table" current={path.startsWith("/tools")}>
          Tools
        </Link>
        <Link href="/leaderboards" current={path.startsWith("/leaderboards")}>
          Leaders
        </Link>
        {me && (
          <Link href={`/p/${me.id}`} current={path === `/p/${me.id}`}>
            Profile
          </Link>
        )}
      </nav>
      {me !== undefined && (
        <Link href="/account" class="whoami">
          {me ? <bdi>{me.name}</bdi> : "Log in"}
        </Link>
      )}
    </header>
  );
}
