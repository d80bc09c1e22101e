import { createTranslator } from "../translator";

export const t = createTranslator((language) => import(`./${language}.json`));
