import { type Club, club } from "./club";
import { stays, type Timing } from "./rows";
import { STORES } from "./servers";

/** Adds a row for each kind of database, for a job that is the same in a club of any size. */
export function inClub(feature: string, via: string, measure: (club: Club) => Promise<Timing>) {
  for (const store of STORES) {
    stays(feature, `${via}, ${store}`, async (scale) => {
      const input = await club(store, scale);
      return { size: input.size, ...(await measure(input)) };
    });
  }
}
