// Small files of the kinds that players bring.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./parlor.js";

export const FIXTURES = join(ROOT, "tests/fixtures/1");

export const CORPUS = process.env.PARLOR_CORPUS ?? join(ROOT, "../shared/corpus");
export const WITH_CORPUS = { skip: !existsSync(CORPUS) && "no corpus: set PARLOR_CORPUS" };

/** One hand: the dealer discards the 4s that it draws, and seat 1 has pinfu, tanyao and sanshoku. */
export const MJLOG = `<mjloggm ver="2.3"><GO type="169" lobby="0"/>
<UN n0="%E5%B7%9D" n1="b" n2="c" n3="d" dan="16,17,10,0"/>
<INIT seed="0,0,0,1,1,135" ten="250,250,250,250" oya="0" hai0="0,1,2,32,33,34,36,37,38,68,69,70,108"
 hai1="4,8,12,17,20,24,40,44,48,76,80,100,101" hai2="109,110,111,112,113,114,116,117,118,120,121,122,124"
 hai3="3,35,39,71,72,73,74,104,105,106,128,129,132"/><T84/><D84/>
<AGARI ba="0,0" hai="4,8,12,17,20,24,40,44,48,76,80,84,100,101" machi="84" ten="30,7700,0" yaku="7,1,8,1,25,2"
 doraHai="135" who="1" fromWho="0" sc="250,-77,250,77,250,0,250,0"/></mjloggm>`;
