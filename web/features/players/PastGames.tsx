import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useAnswer } from "../../api/useFetch";
import { dayOf, signed } from "../../i18n/format";
import { t } from "../../i18n/locales";
import { against, GameRow, Names } from "../lobby/GameRow";
import { resultTerms } from "../lobby/labels";
import type { PastGame } from "./api";
import { Pager } from "./Pager";

export function PastGames({ player }: { player: number }) {
  const [offset, setOffset] = useState(0);
  const { answer, failure } = useAnswer(
    () =>
      api<{ games: PastGame[]; more: boolean }>("GET", `/players/${player}/games?offset=${offset}`),
    offset,
  );
  return (
    <section class="card" aria-label={t("Finished games")} aria-busy={!answer && !failure}>
      <h2>{t("Finished games")}</h2>
      {failure && <p class="failure">{failure}</p>}
      {answer?.games.length === 0 && <p class="hint">{t("None yet.")}</p>}
      <ul class="game-rows">
        {answer?.games.map((game, index) => (
          <li key={game.id ?? index}>
            <Row game={game} />
          </li>
        ))}
      </ul>
      <Pager
        offset={offset}
        more={answer?.more ?? false}
        names={[t("Newer"), t("Older")]}
        onTurn={setOffset}
      />
    </section>
  );
}

function Row({ game }: { game: PastGame }) {
  const others = game.seats.filter(({ seat }) => seat !== game.seat);
  const won = !game.resigned && game.results[game.seat]?.result === "win";
  return (
    <GameRow
      game={game}
      title={<Names seats={others} phrase={against} />}
      notes={[dayOf(game.end_time), game.id === null && t("Unlisted")]}
    >
      {game.change !== null && <span class="hint past-change">{signed(game.change)}</span>}
      <span class="badge past-result" data-good={won || undefined}>
        {game.resigned ? t("Resigned") : resultTerms(game.results, game.seat)}
      </span>
    </GameRow>
  );
}
