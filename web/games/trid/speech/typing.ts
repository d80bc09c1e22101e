import type { View } from "../../../api/view";
import { foldForSearch } from "../../../i18n/format";
import { type Action, isChoice } from "../model/action";
import { isPin } from "../model/geometry";
import { LETTERS } from "../model/piece";
import { capturedBy, type Position, pieceOn } from "../model/position";
import { readAction, readPosition } from "../model/view";
import { describeAction } from "./moves";

/** What a word of any of the page's languages stands for in the notation. Accents are dropped. */
const WORDS: readonly (readonly [string, string])[] = [
  ["k", "king konig koenig kral キング"],
  ["q", "queen dame dama damu クイーン"],
  ["r", "rook turm vez ルーク"],
  ["♗", "bishop laufer laeufer strelec strelce ビショップ"],
  ["n", "knight springer jezdec jezdce kun ナイト"],
  ["p", "pawn bauer bauern pesec pesce ポーン"],
  ["x", "takes captures schlagt bere"],
  ["oo", "castle castles castling rochade rosada キャスリング"],
  ["o", "long queenside lang lange gross grosse velka dlouha クイーンサイド ロング"],
  ["↻", "turn rotate drehen otocit 回転"],
  ["", "short kingside kurz kurze klein kleine mala kratka キングサイド ショート"],
  ["", "from to board von nach auf brett na deska ボード"],
];

const SIGNS = new Map(
  WORDS.flatMap(([sign, words]) =>
    words.split(" ").map((word) => [foldForSearch(word), sign] as const),
  ),
);
/** Latin words stand by themselves, and Japanese ones run into their neighbours. */
const WORD = new RegExp(
  [
    ...[...SIGNS.keys()]
      .filter((word) => word > "z")
      .sort()
      .reverse(),
    "[a-z0-9]+",
  ].join("|"),
  "g",
);

/** The one legal action that a text can mean, or else the text in notation for the server to refuse. */
export function read(typed: string, view: View, actions: readonly string[]): string {
  if (actions.includes(typed)) return typed;
  const position = readPosition(view);
  const text = normalize(typed);
  for (const wanted of interpretationsOf(typed, text)) {
    const [only, ...others] = actions.filter(
      (action) =>
        spellingsOf(position, readAction(position, action)).includes(wanted) ||
        normalize(describeAction(position, action)) === text,
    );
    if (only && others.length === 0) return only;
    if (only) break;
  }
  return inNotation(typed, text);
}

/** Reduces a text to lower-case notation without separators: "Knight to b3N+" is `nb3n`. */
function normalize(typed: string): string {
  const words =
    foldForSearch(typed)
      .replace(/e\.p\./, "")
      .match(WORD) ?? [];
  const text = words.map((word) => SIGNS.get(word) ?? word).join("");
  return /^0{2,3}$/.test(text) ? text.replaceAll("0", "o") : text;
}

/** A leading `b` is a file or a bishop. Where capitals do not tell which, the pawn comes first. */
function interpretationsOf(typed: string, text: string): string[] {
  if (!/^b[a-z]/.test(text)) return [text];
  const asBishop = `♗${text.slice(1)}`;
  if (typed.startsWith("B")) return [asBishop];
  return typed === typed.toLowerCase() ? [text, asBishop] : [text];
}

function spellingsOf(position: Position, action: Action): string[] {
  const { promotion } = action;
  const becomes = promotion ? [LETTERS[promotion].toLowerCase()] : [""];
  if (promotion === "bishop") becomes.push("♗");
  return concatenations(pathsOf(position, action), becomes);
}

function pathsOf(position: Position, action: Action): string[] {
  const [from, to] = [action.from.toLowerCase(), action.to.toLowerCase()];
  if (action.rook) {
    return [normalize(action.text), from + to, from + action.rook.from.toLowerCase()];
  }
  if (isChoice(action)) return ["", to];
  if (isPin(action.from)) return from === to ? [from + to, `↻${to}`, `${to}↻`] : [from + to, to];

  const kind = pieceOn(position, action.from)?.kind ?? "pawn";
  const letter = kind === "bishop" ? "♗" : LETTERS[kind].toLowerCase();
  const [file, cell] = [from.slice(0, 1), from.slice(0, 2)];
  const victim = capturedBy(position, action);
  const origins = [cell, from, ...concatenations([letter], ["", file, cell, from])];
  if (kind === "pawn") origins.push(victim ? file : "");
  return concatenations(origins, victim ? ["", "x"] : [""], [to, to.slice(0, 2)]);
}

/** Every text that has one of each list's parts, in order. */
function concatenations(...lists: readonly string[][]): string[] {
  return lists.reduce((heads, parts) => heads.flatMap((head) => parts.map((part) => head + part)));
}

/** Puts the capitals and dashes back. What has no square or pin in it is left as it was typed. */
function inNotation(typed: string, text: string): string {
  if (/^o{2,3}$/.test(text)) return [...text.toUpperCase()].join("-");
  const isNotation = /^[!-~]+$/.test(typed) && /\d[WNB]|[QK]L\d/.test(typed);
  if (isNotation || !/[zabcde]\d|[qk]l\d/.test(text)) return typed;
  return text
    .replace(/^p/, "")
    .replace(/^b(?=[zabcde]\d)|♗/g, "B")
    .replace(/^↻(...)$|^(...)↻$/, "$1$2$1$2")
    .replace(/[qkrnwl]|b(?!\d|x)/g, (letter) => letter.toUpperCase())
    .replace(/^(.L\d)(.L\d)/, "$1-$2");
}
