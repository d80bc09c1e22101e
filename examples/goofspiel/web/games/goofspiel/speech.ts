import type { Speech } from "../../app/speech";
import { t } from "./locales";
import { describeRound } from "./report";
import { SEATS, tableOf } from "./table";

export const speech: Speech = {
  howToType: t("Type the number of a card to bid it."),

  parse: (typed) => (/^\d+$/.test(typed) ? `bid ${typed}` : typed),

  describe(view, { names }) {
    const { finished, current, unshown, scores } = tableOf(view);
    const bySeat = (say: (seat: number) => unknown) =>
      SEATS.map((seat) => `${names[seat]}: ${say(seat)}`);
    return [
      { heading: t("This round"), lines: current ? [describeRound(current)] : [] },
      { heading: t("Cards not yet shown"), lines: bySeat((seat) => unshown[seat]?.join(", ")) },
      { heading: t("Points"), lines: bySeat((seat) => scores[seat]) },
      { heading: t("Earlier rounds"), lines: finished.map(describeRound) },
    ];
  },

  announce(before, after, { names }) {
    const { finished, current } = tableOf(after);
    const fresh = finished.slice(tableOf(before).finished.length);
    const results = fresh.flatMap((round) => [
      describeRound(round),
      round.winner === undefined
        ? t("Nobody takes it.")
        : t("{name} takes it.", { name: names[round.winner] ?? "" }),
    ]);
    const isNew = current && current.prize !== tableOf(before).current?.prize;
    return isNew ? [...results, describeRound(current)] : results;
  },
};
