import { phrasebook } from "../../../i18n/translator";

export const t = phrasebook((language) => import(`./${language}.json`));
