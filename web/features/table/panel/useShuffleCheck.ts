import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { useMemo } from "preact/hooks";
import { api } from "../../../api/client";
import { asSentence, refusalText } from "../../../api/refusal";
import type { TableState } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import { savedContribution } from "../join";
import { t } from "../locales";

interface Finding {
  /** Null for what could not be checked. */
  passed: boolean | null;
  text: string;
}

export interface ShuffleCheck {
  verdict: "sound" | "partial" | "failed";
  summary: string;
  findings: Finding[];
}

/** Null until a game with a shuffle is finished, and for a moment afterwards. */
export function useShuffleCheck(state: TableState, connections: number): ShuffleCheck | null {
  const finished = state.status === "finished";
  const own = useMemo(() => (finished ? ownFindings(state) : []), [finished, state.deal]);
  const due = own.length > 0;
  const { data } = useFetch(async () => due && serversFinding(state), `${due} ${connections}`);
  if (!data) return null;

  const findings = [...own, data];
  if (findings.some(({ passed }) => passed === false))
    return { verdict: "failed", summary: t("The shuffle failed its check"), findings };
  if (findings.some(({ passed }) => passed === null))
    return { verdict: "partial", summary: t("The shuffle was checked in part"), findings };
  return { verdict: "sound", summary: t("The shuffle passed its check"), findings };
}

/** The checks that need no trust in the server. A game without a shuffle has none. */
function ownFindings({ id, deal, seat, seats }: TableState): Finding[] {
  const saved = savedContribution(id);
  if (!deal && !saved) return [];
  if (deal?.secret === undefined)
    return [{ passed: false, text: t("The server has not revealed its secret.") }];

  // With a contribution of its own, a server could try deals until it liked one.
  if ((deal.contributions?.length ?? 0) > seats.filter(({ bot }) => bot === null).length)
    return [
      { passed: false, text: t("The deal has more contributions than the table has people.") },
    ];

  const fits = bytesToHex(sha256(deal.secret)) === (saved ?? deal).commitment;
  const secret = { passed: fits, text: hashText(fits, Boolean(saved)) };
  if (!saved || seat === null) {
    const text = t("You took no seat from this browser, so it added no randomness of its own.");
    return [secret, { passed: null, text }];
  }
  const used = deal.contributions?.includes(saved.contribution) ?? false;
  const text = used
    ? t("The randomness that this browser added is part of the deal.")
    : t("The randomness that this browser added is missing from the deal.");
  return [secret, { passed: used, text }];
}

function hashText(fits: boolean, seenBefore: boolean): string {
  if (seenBefore) {
    return fits
      ? t("The secret has the hash that this browser saw before you joined.")
      : t("The secret does not have the hash that this browser saw before you joined.");
  }
  return fits
    ? t("The secret has the hash that the table shows.")
    : t("The secret does not have the hash that the table shows.");
}

async function serversFinding({ id }: TableState): Promise<Finding> {
  try {
    const { ok, error, cause } = await api("GET", "/games/{id}/verify", { path: { id } });
    if (ok)
      return { passed: true, text: t("The server dealt again from these, and every move fits.") };
    const why = cause ? refusalText(cause) : asSentence(error ?? "");
    return { passed: false, text: `${t("The record does not verify.")} ${why}` };
  } catch {
    return { passed: null, text: t("The server could not be asked to deal again.") };
  }
}
