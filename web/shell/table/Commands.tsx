import { useState } from "preact/hooks";
import { api, messageOf, type Rules, type State } from "../api";
import { Link } from "../router";
import type { View } from "../view";
import type { Replay } from "./replay";
import { drawOffer } from "./status";

interface CommandsProps {
  state: State;
  rules: Rules;
  view: View;
  replay: Replay;
  say(sentence: string): void;
}

/** Names the seat, because another tab may have logged this browser in as somebody else. */
export function sendCommand({ id, seat }: State, command: string): Promise<unknown> {
  return api("POST", `/games/${id}/commands`, { command, seat });
}

/** The few buttons beside the status line. */
export function Commands({ state, rules, view, replay, say }: CommandsProps) {
  const [resigning, setResigning] = useState(false);

  function send(command: string): void {
    setResigning(false);
    sendCommand(state, command).catch((error) => say(messageOf(error)));
  }

  function buttons() {
    if (state.status === "waiting") return null;
    if (state.status === "finished") {
      return (
        <>
          <a class="button" href={`/api/v1/games/${state.id}/record`} download={`${state.id}.txt`}>
            Record
          </a>
          <Link href="/" class="button">
            New game
          </Link>
          <Link href={`/t/${state.id}/review`} class="button primary">
            Review
          </Link>
        </>
      );
    }
    if (replay.looksBack)
      return button("Back to live", () => replay.goTo(replay.length), "primary");
    // With more players, one who left would spoil the game for the rest.
    if (state.seat === null || state.seats.length > 2) return null;
    if (resigning) {
      return [
        button("Yes, resign", () => send("resign"), "danger"),
        button("Play on", () => setResigning(false)),
      ];
    }
    const offer = drawOffer(view);
    if (offer !== null && offer !== state.seat) {
      return [
        button("Accept", () => send("accept_draw"), "primary"),
        button("Decline", () => send("decline_draw")),
      ];
    }
    const mayOffer =
      rules.draws_by_agreement && offer === null && !state.seats.some(({ bot }) => bot);
    return [
      mayOffer && button("Offer draw", () => send("offer_draw")),
      button("Resign", () => setResigning(true)),
    ];
  }

  return <div class="table-commands">{buttons()}</div>;
}

function button(label: string, onClick: () => void, style = "") {
  return (
    <button key={label} type="button" class={`button ${style}`} onClick={onClick}>
      {label}
    </button>
  );
}
