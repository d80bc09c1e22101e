import { phrasebook } from "../translator";

export const t = phrasebook((language) => import(`./${language}.json`));
