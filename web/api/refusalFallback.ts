// Translations by code and reason, for a refusal that comes without a pattern.
import { t } from "../i18n/locales";
import type { Refusal } from "./refusal";

const BY_CODE: Readonly<Record<string, () => string>> = {
  bad_email: () => t("That is not an e-mail address."),
  bad_name: () => t("A name is one line of 1 to 40 characters."),
  bad_option: () => t("These settings are not possible."),
  bad_password: () => t("A password has 8 to 256 characters."),
  bad_text: () => t("A message is one line of 1 to 500 characters."),
  conflict: () => t("Something has changed meanwhile. Try again."),
  forbidden: () => t("You may not do that."),
  illegal_action: () => t("The rules do not allow that."),
  malformed: () => t("That cannot be read."),
  method_not_allowed: () => t("That cannot be read."),
  mismatch: () => t("The record does not agree with the rules."),
  name_taken: () => t("That name is taken."),
  not_found: () => t("That was not found."),
  not_now: () => t("That is not possible just now."),
  rate_limited: () => t("That was too much at once. Wait a moment."),
  stale_prompt: () => t("The game has moved on."),
  table_full: () => t("No seat is open at this table."),
  too_large: () => t("That is too large."),
  unauthorized: () => t("You are not logged in."),
  unavailable: () => t("The server cannot store anything just now. Try again."),
};

/** The reasons that are common to all games. */
const BY_REASON: Readonly<Record<string, () => string>> = {
  aborted: () => t("This table was cancelled."),
  banned: () => t("The operator has banned this account."),
  game_over: () => t("The game is over."),
  guest: () => t("A guest cannot do this. Make an account first."),
  illegal_position: () => t("This position cannot come about."),
  in_time: () => t("No opponent has run out of time."),
  list_full: () => t("Your list of imported games is full. Remove some first."),
  no_address: () => t("Confirm an e-mail address first."),
  no_command: () => t("This table does not offer that."),
  no_guests: () => t("This server takes no guests. Log in with an account."),
  no_mail: () => t("This server sends no mail."),
  no_move: () => t("You have made no move to take back."),
  no_offer: () => t("That offer no longer stands."),
  no_player: () => t("No account has that name."),
  no_registration: () => t("Registration is closed on this server."),
  not_finished: () => t("Only a finished game has a rematch."),
  not_started: () => t("The game has not started."),
  out_of_turn: () => t("It is not your turn."),
  paused: () => t("The game is paused."),
  rated: () => t("A bot takes no move back in a rated game."),
  resigned: () => t("You have resigned."),
  review_failed: () => t("The server could not review this game."),
  spent_link: () => t("This link has been used already, or has expired."),
  started: () => t("The game has started."),
  too_many_commands: () => t("You have made too many offers and changes at this table."),
  too_many_messages: () => t("You have written as many messages as this table keeps."),
  too_many_tables: () => t("You have too many tables that are not over. End one first."),
  unreadable: () => t("That cannot be read."),
  wrong_credentials: () => t("Wrong name or password."),
  wrong_password: () => t("Wrong password."),
};

/** With these, only the server's English names the place in a file or the setting at fault. */
const DETAILED = [
  "bad_option",
  "banned",
  "illegal_position",
  "malformed",
  "mismatch",
  "too_large",
  "unreadable",
];

export function translateByCode({ code, reason = "", message }: Refusal): string | undefined {
  const cause = BY_REASON[reason] ? reason : code;
  const translated = (BY_REASON[reason] ?? BY_CODE[code])?.();
  return translated && DETAILED.includes(cause) ? `${translated} (${message})` : translated;
}
