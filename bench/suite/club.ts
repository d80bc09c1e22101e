// A club with many stored games. A few dozen real games are played, and their rows are copied among
// many accounts. One member sits in a tenth of all games, and one bot in three tenths. So that it
// is built quickly, most games are Tri-D chess resigned after a few moves.
import { Client } from "../../tests/support/client.js";
import { tempFile } from "../../tests/support/files.js";
import { logIn, register } from "../../tests/support/mail.js";
import { type Server, sqlite } from "../../tests/support/parlor.js";
import { timeCommandOnce } from "./commands";
import { Dice } from "./dice";
import { type Order, playOut, seatsFor, startTable } from "./games";
import { type Scale, shared } from "./rows";
import { newDatabase, type Store, serve } from "./servers";

const USUAL_GAMES = 2000;
const GAMES_FOR_EACH_ACCOUNT = 10;
/** The first is the member who plays most. */
const FOUNDERS = ["otter", "heron", "newt", "badger"];
const PLAYER_COLUMNS = ["player_id", "host_id", "invited_id"];

/** Games that are alike. There are `share` of them for each 100 that are finished. */
interface Sort {
  share: number;
  order: Order;
  status: "finished" | "playing" | "waiting";
}

const BY_DAYS: Order = { game: "trid", seats: seatsFor(2), clock: { days: 3 } };
const SORTS: Sort[] = [
  { share: 64, order: { game: "trid", seats: seatsFor(2) }, status: "finished" },
  { share: 30, order: { game: "trid", seats: ["me", "bot:random"] }, status: "finished" },
  { share: 5, order: { game: "carcassonne", seats: seatsFor(2) }, status: "finished" },
  {
    share: 1,
    order: { game: "mahjong", seats: seatsFor(4), options: { length: "east" } },
    status: "finished",
  },
  { share: 2, order: BY_DAYS, status: "playing" },
  { share: 2, order: BY_DAYS, status: "waiting" },
];

const peopleIn = ({ seats }: Order) => seats.filter((seat) => !seat.startsWith("bot:")).length;

async function playOriginal({ order, status }: Sort, founders: Client[], dice: Dice) {
  const people = founders.slice(0, status === "waiting" ? 1 : peopleIn(order));
  const id = await startTable(people, { ...order, rated: true, listed: true });
  await people[0]?.post(`/games/${id}/chat`, { text: "Have a good game!" });
  const length = order.game === "mahjong" ? Infinity : 4 + dice.below(4);
  if (status === "finished")
    await playOut(people, id, (actions, played) => (played < length ? dice.pick(actions) : ""));
  return id;
}

/** Fills `copy` with the new games, and `casting` with the account that takes each founder's part. */
function planCopies(originals: [Sort, string[]][], games: number, dice: Dice): string {
  const accounts = games / GAMES_FOR_EACH_ACCOUNT;
  const copies: string[] = [];
  const casting: string[] = [];
  for (let hundred = 0; hundred < games / 100; hundred++) {
    for (const [{ share, order }, ids] of originals) {
      for (let made = 0; made < share; made++) {
        const id = 1000 + copies.length;
        copies.push(`(${id}, (SELECT id FROM game WHERE public_id = '${dice.pick(ids)}'))`);
        const cast = new Set(dice.below(10) === 0 ? [0] : []);
        while (cast.size < peopleIn(order)) cast.add(1 + dice.below(accounts - 1));
        casting.push(...[...cast].map((member, part) => `(${id}, ${part}, ${member})`));
      }
    }
  }
  return `
    INSERT INTO player (name, account_name, password_hash, created_at)
    SELECT 'player ' || value, 'player ' || value, password_hash, created_at
    FROM generate_series(${FOUNDERS.length}, ${accounts - 1}), player WHERE name = '${FOUNDERS[0]}';
    CREATE TEMP TABLE member (number INTEGER PRIMARY KEY, id);
    INSERT INTO member SELECT row_number() OVER (ORDER BY id) - 1, id FROM ranked_player;
    CREATE TEMP TABLE copy (new INTEGER PRIMARY KEY, original);
    INSERT INTO copy VALUES ${copies};
    CREATE TEMP TABLE casting (new INTEGER, part INTEGER, player, PRIMARY KEY (new, part));
    INSERT INTO casting SELECT column1, founder.id, member.id FROM (VALUES ${casting})
    JOIN member founder ON founder.number = column2 JOIN member ON member.number = column3;`;
}

function copyRows(table: string, columns: string[]): string {
  const key = table === "game" ? "id" : "game_id";
  const cast = (column: string) =>
    `coalesce((SELECT player FROM casting WHERE new = c.new AND part = t.${column}), t.${column})`;
  const special: Record<string, string> = {
    ...Object.fromEntries(PLAYER_COLUMNS.map((column) => [column, cast(column)])),
    ...(table === "seat" && { name: `(SELECT name FROM player WHERE id = ${cast("player_id")})` }),
    id: "NULL",
    [key]: "c.new",
    public_id: "printf('copy%012d', c.new)",
    // A stand-in that no other row has, until the results are counted.
    games_before: "-c.new",
  };
  return `
    CREATE TEMP TABLE originals AS SELECT * FROM ${table};
    CREATE INDEX originals_by_game ON originals (${key});
    INSERT INTO ${table} (${columns})
    SELECT ${columns.map((column) => special[column] ?? `t.${column}`)}
    FROM copy c CROSS JOIN originals t ON t.${key} = c.original;
    DROP TABLE originals;`;
}

/** Skills are made up, and tallies are the first founder's, scaled. */
const COUNT_RESULTS = `
  CREATE TEMP TABLE counted AS
  SELECT game_id, player_id, kind,
         row_number() OVER (PARTITION BY player_id, kind ORDER BY game_id) - 1,
         mu_before, sigma_before, mu_after, sigma_after
  FROM rating_change ORDER BY game_id, player_id;
  DELETE FROM rating_change;
  INSERT INTO rating_change SELECT * FROM counted;

  CREATE TEMP TABLE mean AS
  SELECT kind, tally_name, 1.0 * total / games AS total
  FROM tally JOIN rating USING (player_id, kind)
  WHERE player_id = (SELECT min(id) FROM ranked_player);
  DELETE FROM rating;
  INSERT INTO rating
  SELECT player_id, kind, mu, 2, 1500 + 30 * (mu - 25) - 180, count(*), sum(result_id = 3),
         sum(result_id = 2), sum(result_id = 4), sum(points_won),
         player_id IN (SELECT id FROM ranked_player)
  FROM (SELECT *, 15 + player_id * 7919 % 200 / 10.0 AS mu FROM seat)
  JOIN game g ON g.id = game_id WHERE status = 'finished' GROUP BY player_id, kind;
  DELETE FROM tally;
  INSERT INTO tally
  SELECT player_id, kind, tally_name, round(total * games) FROM rating JOIN mean USING (kind);`;

/** Every table that has rows for a game is copied, so that a new one needs no code here. */
function copyAllRows(server: Server): string {
  const tables: { name: string; columns: string }[] = server.sql(
    `SELECT t.name, group_concat(c.name) AS columns
     FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
     GROUP BY t.name HAVING t.name = 'game' OR max(c.name = 'game_id')`,
  );
  return tables.map(({ name, columns }) => copyRows(name, columns.split(","))).join("");
}

/** A SQLite file that no row changes. */
export const clubFile = shared(async (scale: Scale) => {
  const dice = new Dice("bench");
  const server = await serve(await newDatabase("SQLite"));
  const founders: Client[] = [];
  for (const name of FOUNDERS) founders.push(await register(server, name));
  for (let said = 0; said < 100; said++)
    await dice.pick(founders).post("/lobby/chat", { text: `Anybody for game ${said}?` });
  const originals: [Sort, string[]][] = SORTS.map((sort) => [sort, []]);
  for (const [sort, ids] of originals) {
    while (ids.length < sort.share / 5) ids.push(await playOriginal(sort, founders, dice));
  }
  await server.stop("SIGTERM");

  const script = `
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    PRAGMA cache_size = -200000; PRAGMA temp_store = MEMORY;
    ${planCopies(originals, USUAL_GAMES * scale, dice)} ${copyAllRows(server)} ${COUNT_RESULTS}
    PRAGMA journal_mode = WAL;`;
  sqlite(server.db, "-bail", `.read ${tempFile("copy.sql", script)}`);
  const [bot]: number[] = server.column("SELECT id FROM player WHERE bot = 'random'");
  const [game]: string[] = server.column("SELECT min(public_id) FROM game WHERE end_time");
  const size = { count: USUAL_GAMES * scale, unit: "games" };
  return { file: server.db as string, bot, game: game as string, size };
});

/** A copy that rows may change, which `parlor backup` has made in `timing`. */
export const clubCopy = shared(async (store: Store, scale: Scale) => {
  const original = await clubFile(scale);
  const db = await newDatabase(store);
  return { ...original, db, timing: await timeCommandOnce(["backup", "--db", original.file, db]) };
});

export const club = shared(async (store: Store, scale: Scale) => {
  const copy = await clubCopy(store, scale);
  const server = await serve(copy.db);
  const member: Client & { id: number } = await logIn(server, FOUNDERS[0]);
  return { ...copy, server, member, visitor: new Client(server) };
});

export type Club = Awaited<ReturnType<typeof club>>;
