import { createFeatureTranslator } from "../../../i18n/translator";

export const t = createFeatureTranslator((language) => import(`./${language}.json`));
