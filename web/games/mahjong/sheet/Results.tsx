import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SeatResult } from "../../../api/types";
import { t } from "../locales";
import type { HandResult } from "../model/results";
import type { Player } from "../model/table";
import { roundMark, roundName } from "../text/words";

import { HandSheet } from "./HandSheet";
import { Sheet } from "./Sheet";
import { Standings } from "./Standings";
import type { Pages } from "./usePages";

interface ResultsProps {
  hands: readonly HandResult[];
  page: number;
  pages: Pages;
  players: readonly Player[];
  final: readonly SeatResult[] | null;
  /** The controls that lead to the next hand. */
  children: ComponentChildren;
}

/** A page for each hand that has ended, and one for the standings. */
export function Results({ hands, page, pages, players, final, children }: ResultsProps) {
  const tabs = useRef<HTMLElement>(null);
  const hand = hands[page];
  useEffect(() => {
    const current = tabs.current?.querySelector<HTMLElement>("[aria-current]");
    tabs.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - tabs.current.clientWidth / 2 });
  }, [page]);

  const tab = (index: number, text: string, title?: string) => (
    <button
      key={index}
      type="button"
      title={title}
      aria-current={index === page ? "page" : undefined}
      onClick={() => pages.show(index)}
    >
      {text}
    </button>
  );
  const top = (
    <nav ref={tabs} aria-label={t("Hands")}>
      {hands.map(({ round, honba }, index) =>
        tab(index, roundMark(round, honba), roundName(round, honba)),
      )}
      {tab(hands.length, t("Standings"))}
    </nav>
  );
  const onward = final && hand && (
    <button type="button" class="button primary" onClick={() => pages.show(hands.length)}>
      {t("Final standings")}
    </button>
  );

  return (
    <Sheet
      label={t("Results")}
      late={pages.unasked}
      top={top}
      buttons={onward || children}
      close={pages.close}
    >
      {hand ? (
        <HandSheet hand={hand} players={players} />
      ) : (
        <Standings {...{ hands, players, final }} />
      )}
    </Sheet>
  );
}
