import type { Cover } from "../app/cover";
import { carcassonne } from "./carcassonne/cover";
import { mahjong } from "./mahjong/cover";
import { trid } from "./trid/cover";

/** By the server's names. */
export const covers: Readonly<Record<string, Cover>> = { carcassonne, mahjong, trid };
