import { phrasebook } from "../phrasebook";

export const t = phrasebook((language) => import(`./${language}.json`));
