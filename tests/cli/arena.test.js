import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, PARLOR, parlor, ROOT, sqlite, tempFolder } from "../support/parlor.js";
import { Programs } from "../support/programs.js";
import { retryIfSlowerThan, TIMEOUT } from "../support/wait.js";

const EXAMPLE = `cmd:python3 '${join(ROOT, "examples/arena_bot.py")}'`;
const mjai = (dialect) => `mjai:node '${join(ROOT, "tests/support/mjai.js")}' ${dialect}`;

function arena(game, bots, flags) {
  const run = parlor([
    "arena",
    game,
    ...bots.flatMap((bot) => ["--bot", bot]),
    "--json",
    ...(flags.includes("--answer-ms") ? [] : ["--answer-ms", `${TIMEOUT}`]),
    ...flags.split(" "),
  ]);
  assert.equal(run.status, 0, run.stderr);
  return { ...JSON.parse(run.stdout), stderr: run.stderr };
}

test("games are rounded up to whole rotations, and the figures add up", () => {
  const { games, actions, rounds, bots } = arena(
    "mahjong",
    Array(4).fill("random"),
    "--games 9 --seed s",
  );
  assert.equal(games, 12);
  assert.ok(rounds >= 12 && actions > 50 * rounds);
  const sum = (name) => bots.reduce((total, bot) => total + bot[name], 0);
  assert.deepEqual(
    [sum("wins"), Math.round(sum("mean_place") * 1e6), Math.round(sum("mean_score"))],
    [12, 10e6, 100000],
  );
  for (const { mean_place, place_interval } of bots) {
    assert.ok(place_interval[0] <= mean_place && mean_place <= place_interval[1]);
  }
});

test("with a seed and nodes a run repeats, however many jobs play it", () => {
  for (const [game, bots, more] of [
    ["trid", ["normal", "random"], ""],
    ["carcassonne", ["easy", "random", "strong"], " --option max_tiles=12"],
  ]) {
    const run = (flags) => arena(game, bots, `--games 4 --nodes 300${more} ${flags}`);
    const first = run("--seed a");
    assert.deepEqual(run("--seed a --jobs 2"), first);
    assert.notDeepEqual(
      run("--seed b").bots.concat(run("--seed b").actions),
      first.bots.concat(first.actions),
    );
    assert.deepEqual(
      first.bots.map(({ name }) => name),
      bots,
    );
  }
});

test("a round robin with a program is stored, and each game can be replayed", () => {
  const db = join(tempFolder(), "class.db");
  const flags = `--games 1 --seats 2 --option max_tiles=6 --db ${db}`;
  const { games, ids, bots } = arena("carcassonne", [EXAMPLE, "random", "random", "easy"], flags);
  assert.deepEqual(
    [games, ids.length, bots.map((bot) => [bot.games, bot.forfeits])],
    [12, 12, Array(4).fill([6, 0])],
  );
  assert.equal(parlor(["check", "--db", db]).stdout, "12 games checked, 0 faulty\n");
  assert.equal(
    sqlite(db, "SELECT count(DISTINCT secret) FROM game"),
    "6\n",
    "each deal is played twice",
  );
  assert.match(parlor(["export", "--db", db, ids[0]]).stdout, /arena_bot\.py/);
});

test("both games of a pair of chess games have the same random opening", () => {
  const db = join(tempFolder(), "chess.db");
  arena("trid", [EXAMPLE, "random"], `--games 4 --seed s --db ${db}`);
  const openings = sqlite(
    db,
    "SELECT group_concat(move_notation) FROM move WHERE move_in_the_game <= 4 GROUP BY game_id",
  ).split("\n");
  assert.deepEqual([openings[0] === openings[1], openings[1] === openings[2]], [true, false]);
});

test("a program that hangs, crashes or answers nonsense forfeits, and is told why", () => {
  const answer = (json) => `cmd:echo '${json}'; cat >/dev/null`;
  for (const [bot, why, limit = ""] of [
    ["cmd:sleep 600", /did not answer in time/, " --answer-ms 500"],
    ["cmd:exit 3", /exited with status 3/],
    ["cmd:kill -9 $$", /ended by signal 9/],
    [answer("hello"), /wrote "hello", which is no answer/],
    [answer('{"prompt": 1, "action": "fly"}'), /answered "fly"/],
    [`cmd:yes '{"command": "ready"}'`, /kept writing without answering/],
    ["cmd:head -c 3000000 /dev/zero", /more than 1 MiB/],
  ]) {
    const { bots, stderr } = arena("carcassonne", [bot, "random"], `--games 2${limit}`);
    assert.deepEqual(
      bots.map(({ wins, forfeits }) => [wins, forfeits]),
      [
        [0, 2],
        [2, 0],
      ],
    );
    assert.match(stderr, why);
  }
  const db = join(tempFolder(), "forfeits.db");
  const { bots } = arena(
    "mahjong",
    ["mjai:true", "random", "random", "random"],
    `--games 4 --option length=east --db ${db}`,
  );
  assert.deepEqual([bots[0].mean_place, bots[0].forfeits], [4, 4]);
  assert.equal(sqlite(db, "SELECT count(*) FROM seat WHERE resigned"), "4\n");
  assert.equal(parlor(["check", "--db", db]).status, 0);
});

test("a program's first answer may take twice as long, also after the random opening", () =>
  // The limit must pass while the program sleeps. A retry doubles it, for a machine that is slow.
  retryIfSlowerThan(6000, (retries) => {
    const seconds = 3 << retries;
    const slow = EXAMPLE.replace("cmd:", `cmd:sleep ${seconds}.1; exec `);
    const flags = `--games 2 --jobs 2 --nodes 2000 --answer-ms ${seconds}000`;
    assert.equal(arena("trid", [slow, "strong"], flags).stderr, "");
  }));

test("an interrupt ends the programs, and gives the standings so far", async () => {
  const folder = tempFolder();
  // It hangs from its third game on.
  const hanging = `cmd:cd '${folder}'; echo $$ >> ids; [ $(wc -l < ids) -gt 2 ] && exec sleep 600`;
  const flags = "--bot random --games 100 --answer-ms 600000 --json".split(" ");
  const run = spawn(PARLOR, ["arena", "carcassonne", "--bot", hanging, ...flags]);
  const ids = () => readFileSync(join(folder, "ids"), { encoding: "utf8", flag: "a+" }).split("\n");
  const hung = Number(await eventually(() => ids()[2]));
  run.kill("SIGINT");
  const [output, [, signal]] = await Promise.all([run.stdout.toArray(), once(run, "exit")]);
  assert.deepEqual([JSON.parse(output.join("")).games, signal], [2, "SIGINT"]);
  assert.throws(() => process.kill(hung, 0), /ESRCH/);
});

test("mjai programs of four dialects play each other", () => {
  const dialects = ["mortal", "lockstep", "lists", "akochan"];
  const { stderr, bots } = arena(
    "mahjong",
    dialects.map(mjai),
    "--games 4 --seed m --option length=east",
  );
  assert.equal(stderr, "");
  assert.ok(
    bots.some(({ mean_score }) => Math.abs(mean_score - 25000) > 1000),
    "somebody won a hand",
  );
});

test("mjai programs play by rules that ask for declarations", () => {
  const bots = ["mortal", "lockstep", "lists", "akochan"].map(mjai);
  const flags = "--games 4 --seed m --option length=east --option preset=ema";
  assert.equal(arena("mahjong", bots, flags).stderr, "");
});

test("a program that asks to stay is started once, and any other once for each game", () => {
  for (const [flags, starts] of [
    ["--stay", 1],
    ["--stay --repeat", 1],
    ["", 6],
  ]) {
    const programs = new Programs();
    const bots = [programs.cmd(flags), "random"];
    assert.equal(arena("carcassonne", bots, "--games 6 --option max_tiles=4").stderr, "");
    assert.equal(programs.ids().length, starts);
    const snapshots = programs.messages().filter(({ type }) => type === "snapshot");
    assert.equal(new Set(snapshots.map(({ id }) => id)).size, 6);
    assert.ok(snapshots.every(({ may_stay }) => may_stay === true));
    assert.deepEqual(programs.running(), []);
  }
});

test("a program that has forfeited is not kept, though it asked to stay", () => {
  const programs = new Programs();
  const bots = [programs.cmd("--stay --fail nonsense --after 1"), "random"];
  assert.equal(arena("carcassonne", bots, "--games 4").bots[0].forfeits, 4);
  assert.equal(programs.ids().length, 4);
});

test("an mjai program that asks to stay is kept for its seat, in every dialect", () => {
  const dialects = ["mortal", "lockstep", "lists", "akochan"];
  const all = dialects.map(() => new Programs());
  const bots = all.map((programs, index) => programs.mjai(`${dialects[index]} --stay`));
  const flags = "--games 8 --seed m --option length=east";
  const kept = arena("mahjong", bots, flags);
  assert.equal(kept.stderr, "");
  // Detecting the dialect takes one or two more.
  assert.deepEqual(
    all.map((programs) => programs.ids().length),
    [6, 6, 5, 6],
  );
  assert.equal(kept.actions, arena("mahjong", dialects.map(mjai), flags).actions);
});

test("wrong usage is named", () => {
  for (const [line, cause] of [
    ["go --bot random --bot random --games 1", /no game "go"/],
    ["trid --bot random --games 1", /a --bot for each of 2 seats/],
    ["trid --bot random --bot genius --games 1", /no bot "genius".*cmd:COMMAND/],
    ["trid --bot random --bot mjai:x --games 1", /only for mahjong/],
    ["trid --bot random --bot cmd: --games 1", /needs a command/],
    ["trid --bot random --bot random --games 0", /--games is 1 or more/],
    ["trid --bot random --bot random --games 1 --nodes 1 --think-ms 1", /not both/],
    ["trid --bot random --bot random --games 1 --option fog", /no option "fog"/],
  ]) {
    const { status, stderr } = parlor(["arena", ...line.split(" ")]);
    assert.equal(status, 2, line);
    assert.match(stderr, cause);
  }
});

test("a bot's own budget takes the place of the common one", () => {
  const play = (bots, nodes) => {
    const { actions, bots: standings } = arena("trid", bots, `--games 2 --seed b --nodes ${nodes}`);
    return [actions, standings.map(({ mean_place }) => mean_place)];
  };
  const own = play(["master@600nodes", "level1"], 1);
  assert.deepEqual(own, play(["master", "level1@1nodes"], 600));
  assert.notDeepEqual(own, play(["master", "level1"], 1));
  assert.equal(arena("trid", ["master@1ms", "random"], "--games 2").bots[0].name, "master@1ms");
});

test("an SPRT stops a match once it is decided, and says so if it is not", () => {
  const run = (bots, games) =>
    arena("carcassonne", bots, `--games ${games} --seed s --option max_tiles=20 --sprt 0,100`);
  const ahead = run(["normal", "random"], 1000);
  assert.equal(ahead.sprt.verdict, "high");
  assert.ok(ahead.games < 40 && ahead.bots[0].share > 0.9);
  assert.equal(ahead.bots[0].share + ahead.bots[1].share, 1);
  assert.equal(run(["random", "normal"], 1000).sprt.verdict, "low");
  assert.equal(run(["normal", "normal"], 2).sprt.verdict, "open");
  const text = parlor("arena trid --bot normal --bot random --games 99 --sprt=-10,90".split(" "));
  assert.match(text.stdout, /^SPRT: normal leads by 90 Elo rather than -10 /m);
});

test("a wrong budget or SPRT is named", () => {
  for (const [flags, cause] of [
    ["--bot easy@5", /5.* is not a budget/],
    ["--bot easy@0ms", /is not a budget/],
    ["--bot easy@99999999999nodes", /is not a budget/],
    ["--bot level99@5ms", /there is no bot .*level99/],
    ["--bot easy --sprt 20,0", /a lower and a higher/],
    ["--bot easy --sprt 20", /a lower and a higher/],
    ["--bot easy --bot easy --sprt 0,20", /no round robin/],
  ]) {
    const run = parlor(`arena trid --games 2 --bot easy ${flags}`.split(" "));
    assert.notEqual(run.status, 0);
    assert.match(run.stderr, cause);
  }
});
