import "./player-name.css";
import type { Player } from "../../api/types";
import { playerName } from "../../i18n/format";
import { t } from "./locales";

/** Marks a guest's name, since a guest may take any name, even that of an account. */
export function GuestMark({ player, bot }: { player: Player | null; bot?: string | null }) {
  // A deleted player has no account either.
  if (!player || player.account || bot || player.name === "Former player") return null;
  return <span class="guest-mark"> ({t("guest")})</span>;
}

export function PlayerName({ player }: { player: Player }) {
  return (
    <>
      <bdi>{playerName(player.name)}</bdi>
      <GuestMark player={player} />
    </>
  );
}
