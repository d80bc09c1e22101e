import { useRef } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { useSession } from "../../app/session";
import { t } from "./locales";

const MOST_OFFERED = 5;

/** The latest come first. Guests are left out, since only an account can be challenged. */
async function recentOpponents(me: number): Promise<string[]> {
  const { games } = await api("GET", "/me/games");
  const names = games
    .filter(({ seat }) => seat !== null)
    .sort((one, other) => other.created_at - one.created_at)
    .flatMap(({ seats }) => seats)
    .flatMap(({ player }) => (player?.account && player.id !== me ? player.name : []));
  return [...new Set(names)].slice(0, MOST_OFFERED);
}

/** The name of an account to challenge, which is typed, or chosen among recent opponents. */
export function ChallengedField({ name, initial }: { name: string; initial: string }) {
  const { me } = useSession();
  const { data: recent } = useFetch(async () => (me ? recentOpponents(me.id) : []), me?.id);
  const input = useRef<HTMLInputElement>(null);
  function choose(opponent: string): void {
    if (input.current) input.current.value = opponent;
  }
  return (
    <div class="field challenged">
      <input
        ref={input}
        name={name}
        aria-label={t("Player to challenge")}
        placeholder={t("The name of their account")}
        required
        autocomplete="off"
        defaultValue={initial}
      />
      {recent && recent.length > 0 && (
        <ul class="recent-opponents" aria-label={t("Recent opponents")}>
          {recent.map((opponent) => (
            <li key={opponent}>
              <button type="button" class="button" onClick={() => choose(opponent)}>
                <bdi>{opponent}</bdi>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
