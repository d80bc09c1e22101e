import { phrasebook } from "../../../../shell/phrasebook";

export const t = phrasebook((language) => import(`./${language}.json`));
