import { createTranslator } from "../../../../i18n/translator";

export const t = createTranslator((language) => import(`./${language}.json`));
