import { api } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Loading } from "../../app/lazy";
import { useSession } from "../../app/session";
import { useGame } from "../../app/useGame";
import { MessagePage, NotFoundPage, NotLoadedPage } from "../../ui/MessagePage";
import { optionsInQuery } from "../tools/tool";
import { AnalysisScreen } from "./AnalysisScreen";
import { t } from "./locales";
import { newContent } from "./NewPosition";
import { START } from "./tree";
import type { Content } from "./useAnalysis";

export interface Opened {
  content: Content;
  /** The node to show first, and the seat to draw nearest. */
  at: number;
  nearSeat: number;
  study?: Schemas["Study"];
}

/** The query may name a finished game with `from`, `move` and `seat`, or a `position` with options. */
async function openDraft(rules: Rules): Promise<Opened> {
  const query = new URLSearchParams(location.search);
  const from = query.get("from");
  const seat = query.has("seat") ? Number(query.get("seat")) : undefined;
  if (from === null) {
    const start = { position: query.get("position") ?? "", options: optionsInQuery(query, rules) };
    return { content: await newContent(rules, start), at: START, nearSeat: 0 };
  }
  const move = Number(query.get("move"));
  const content = await api("POST", "/studies/draft", { body: { from, move, seat } });
  return { content, at: Math.min(move, content.nodes.length) - 1, nearSeat: seat ?? 0 };
}

async function openStudy(id: string): Promise<Opened> {
  const study = await api("GET", "/studies/{id}", { path: { id } });
  return { content: study.content, at: START, nearSeat: 0, study };
}

/** The stored study with this `id`, or else a new one of the game with this `name`. */
export function AnalysisPage({ id, name }: { id?: string; name?: string }) {
  const { games } = useSession();
  const named = name === "" ? games[0] : games.find((rules) => rules.name === name);
  const { data: opened, failure } = useFetch(
    async () => (id ? openStudy(id) : named && openDraft(named)),
    null,
  );
  const rules = games.find((one) => one.name === opened?.content.game);
  const game = useGame(rules?.name);

  if (!id && !named) return <NotFoundPage title={t("No such game")} />;
  if (failure) return <MessagePage title={t("Nothing to analyse")}>{failure}</MessagePage>;
  if (game === "failed") return <NotLoadedPage />;
  if (!opened || !rules || !game) return <Loading />;
  return <AnalysisScreen {...{ opened, rules, game }} />;
}
