import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { navigate } from "../../app/router";
import { useRules, useSession } from "../../app/session";
import { readStored, writeStored } from "../../ui/storage";
import { allTables, type Event, entrantName, type Tournament } from "./tournament";

const REFRESH = { visible: 2000 };

/** Polls the revision, which is cheap, and fetches the whole tournament only when that changes. */
export function useTournament(id: string): { event: Event | null; failure: string | null } {
  const { me } = useSession();
  const path = { id };
  const [tournament, setTournament] = useState<Tournament | null>(null);
  const shown = useRef({ revision: "", request: 0 });
  async function fetchWhole(): Promise<void> {
    const request = ++shown.current.request;
    const whole = await api("GET", "/tournaments/{id}", { path });
    if (request === shown.current.request) setTournament(whole);
  }
  async function poll(): Promise<{ offset: number }> {
    const { revision, now } = await api("GET", "/tournaments/{id}/revision", { path });
    const offset = now - Date.now();
    const seen = `${revision} ${me?.id}`;
    if (seen !== shown.current.revision) await fetchWhole();
    shown.current.revision = seen;
    return { offset };
  }
  const { data, failure } = useFetch(poll, me?.id, REFRESH);
  const rules = useRules(tournament?.game);
  if (!tournament || !rules) return { event: null, failure };

  const names = new Map(tournament.entrants.map((one) => [one.id, entrantName(one)]));
  const places = tournament.entrants.filter(({ player }) => me && player?.id === me.id);
  const event: Event = {
    tournament,
    rules,
    path,
    own: places.find(({ withdrawn }) => !withdrawn) ?? places.at(-1),
    mayManage: tournament.organises && tournament.finished_at === null,
    offset: data?.offset ?? 0,
    nameOf: (entrant) => names.get(entrant) ?? "",
    async after(request) {
      await request;
      // The change is stored, and the next poll makes up for a failure here.
      await fetchWhole().catch(() => {});
    },
  };
  return { event, failure };
}

/** Takes a player to their online table when it opens, once. */
export function useGoToOwnTable({ tournament, own }: Event): void {
  const game = allTables(tournament).find(
    ({ status, entrants }) => status === "waiting" && own && entrants.includes(own.id),
  )?.game;
  useEffect(() => {
    if (!game || readStored("sessionStorage", `visited.${game}`)) return;
    writeStored("sessionStorage", `visited.${game}`, true);
    navigate(`/t/${game}`);
  }, [game]);
}
