import type { Schemas } from "../../api/types";
import { CROSS, IconButton } from "../../ui/Icon";
import { usePreference } from "../../ui/preferences";
import { GameRow } from "../lobby/GameRow";
import { PlayerName } from "../players/PlayerName";
import { t } from "./locales";

/** A challenge of the viewer's that was declined, until it is dismissed. */
export function Declined({ table: { id, game, by } }: { table: Schemas["Declined"] }) {
  const [dismissed, dismiss] = usePreference(`declined.${id}`);
  if (dismissed) return null;
  return (
    <li class="declined">
      <GameRow
        game={{ id, game, clock: null, rated: false }}
        title={t.rich("{name} declined your challenge", { name: <PlayerName player={by} /> })}
      />
      <IconButton path={CROSS} label={t("Dismiss")} onClick={() => dismiss("yes")} />
    </li>
  );
}
