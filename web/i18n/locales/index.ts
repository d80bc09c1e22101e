import { createFeatureTranslator } from "../translator";

export const t = createFeatureTranslator((language) => import(`./${language}.json`));
