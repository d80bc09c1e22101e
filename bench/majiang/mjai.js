// Seats @kobalab/majiang-ai in the arena: --bot 'mjai:node bench/majiang/mjai.js'.
import { createInterface } from "node:readline";
import Player from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";

const HONOURS = "ESWNPFC";
/** By how many seats after the caller the discarder sits. */
const SOURCE_MARKS = ["", "+", "=", "-"];
const NONE = { type: "none" };

const player = new Player();
const seat = Number(process.argv[2]);
let dealer = 0;
let declaring = false;
let replacing = false;
/** The discard that goes with a riichi, until mjai asks for it. */
let planned = null;

function tileOf(pai) {
  if (pai === "?") return "";
  if (pai.length === 1) return `z${HONOURS.indexOf(pai) + 1}`;
  return pai[1] + (pai.endsWith("r") ? 0 : pai[0]);
}

function paiOf([suit, rank]) {
  if (suit === "z") return HONOURS[rank - 1];
  return rank === "0" ? `5${suit}r` : rank + suit;
}

function meldOf({ type, actor, target, pai, consumed }) {
  const ranks = consumed.map((held) => tileOf(held)[1]).join("");
  const [suit] = tileOf(consumed[0]);
  if (type === "ankan") return Majiang.Shoupai.valid_mianzi(suit + ranks);
  if (type === "kakan") {
    const melds = player.model.shoupai[windOf(actor)]._fulou;
    const kind = (suit + ranks).replaceAll("0", "5");
    return melds.find((meld) => meld.replaceAll("0", "5").startsWith(kind)) + tileOf(pai)[1];
  }
  const mark = SOURCE_MARKS[(target - actor + 4) % 4];
  return Majiang.Shoupai.valid_mianzi(suit + ranks + tileOf(pai)[1] + mark);
}

const windOf = (actor) => (actor - dealer + 4) % 4;
const byWind = (list) => list.map((_, wind) => list[(dealer + wind) % 4]);

function dealOf(event) {
  dealer = event.oya;
  replacing = false;
  return {
    zhuangfeng: HONOURS.indexOf(event.bakaze),
    jushu: event.kyoku - 1,
    changbang: event.honba,
    lizhibang: event.kyotaku,
    defen: byWind(event.scores),
    baopai: tileOf(event.dora_marker),
    shoupai: byWind(event.tehais).map((hand) => hand.map(tileOf).join("")),
  };
}

/** Null for an event that Majiang's players need not hear. */
function messageOf(event) {
  const l = windOf(event.actor);
  switch (event.type) {
    case "start_game":
      return {
        kaiju: { id: seat, rule: Majiang.rule(), title: "", player: event.names, qijia: 0 },
      };
    case "start_kyoku":
      return { qipai: dealOf(event) };
    case "tsumo":
      return { [replacing ? "gangzimo" : "zimo"]: { l, p: tileOf(event.pai) } };
    case "dahai":
      return {
        dapai: { l, p: tileOf(event.pai) + (event.tsumogiri ? "_" : "") + (declaring ? "*" : "") },
      };
    case "chi":
    case "pon":
    case "daiminkan":
      return { fulou: { l, m: meldOf(event) } };
    case "ankan":
    case "kakan":
      return { gang: { l, m: meldOf(event) } };
    case "dora":
      return { kaigang: { baopai: tileOf(event.dora_marker) } };
    default:
      return null;
  }
}

function answerOf(reply, choices) {
  const offered = (type) => choices.find((choice) => choice.type === type) ?? NONE;
  if (reply.hule) return offered("hora");
  if (reply.daopai) return offered("ryukyoku");
  const meld = reply.fulou ?? reply.gang;
  if (meld) return choices.find((choice) => choice.consumed && meldOf(choice) === meld) ?? NONE;
  if (!reply.dapai) return NONE;
  planned = {
    type: "dahai",
    actor: seat,
    pai: paiOf(reply.dapai),
    tsumogiri: reply.dapai.includes("_"),
  };
  return reply.dapai.endsWith("*") ? offered("reach") : planned;
}

for await (const line of createInterface({ input: process.stdin })) {
  const event = JSON.parse(line);
  const message = messageOf(event);
  let answer = event.type === "reach" && event.actor === seat ? planned : NONE;
  if (message) {
    player.action(message, (reply = {}) => {
      answer = answerOf(reply, event.possible_actions ?? []);
    });
  }
  if (event.type !== "dora") {
    declaring = event.type === "reach";
    replacing = event.type.endsWith("kan");
  }
  console.log(JSON.stringify(answer));
}
