#!/usr/bin/env python3
"""Builds a club with many stored games, and times its start and its pages. Prints one JSON line.

A few dozen real games are played, and their rows copied among a thousand accounts. One of these
sits in a tenth of all games, and one bot in three tenths. So that the build is quick, most games
are Tri-D chess resigned after a few moves; the pages read no moves. The system has the file cached.
"""
import argparse
import http.client
import json
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ACCOUNTS = 1000
LOGIN = {"name": "otter", "password": "under the bridge"}
CALLS = 21
PLAYER_COLUMNS = {"player_id", "host_id", "invited_id"}
TIME_COLUMNS = {"created_at", "expires_at", "start_time", "end_time", "recorded_at", "asked_at",
                "deadline", "sent_at"}


@dataclass
class Client:
    connection: http.client.HTTPConnection
    token: str = ""

    def fetch(self, path: str, body: object = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self.connection.request("GET" if body is None else "POST", path,
                                None if body is None else json.dumps(body), headers)
        response = self.connection.getresponse()
        data = response.read()
        if response.status >= 300:
            sys.exit(f"{path}: {response.status} {data.decode()}")
        return data

    def call(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(f"/api/v1{path}", body))


@contextmanager
def serving(parlor: str, db: Path) -> Iterator[Client]:
    command = [parlor, "serve", "--no-rate-limit", "--port", "0", "--db", str(db)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = re.search(r":(\d+)$", server.stdout.readline())
            if not port:
                sys.exit("the server did not start")
            with closing(http.client.HTTPConnection("127.0.0.1", int(port[1]), timeout=60)) as link:
                yield Client(link)
        finally:
            server.terminate()


@dataclass(frozen=True)
class Sort:
    """Games that are alike, and how many of them there are for each 100 that are finished."""
    share: int
    game: str
    seats: tuple[str, ...]
    status: str = "finished"
    originals: int = 4


SORTS = [
    Sort(64, "trid", ("me", "open"), originals=12),
    Sort(30, "trid", ("me", "bot:random"), originals=8),
    Sort(5, "carcassonne", ("me", "open")),
    Sort(1, "mahjong", ("me", "open", "open", "open"), originals=1),
    Sort(1, "trid", ("me", "open"), "playing"),
    Sort(1, "trid", ("me", "open"), "waiting", originals=1),
]


def play(sort: Sort, people: list[Client], dice: random.Random) -> str:
    """Mahjong is played to its end. Other games stop after a few moves."""
    order: dict[str, object] = {"game": sort.game, "seats": sort.seats, "rated": True,
                                "listed": True, "pace": "instant"}
    if sort.status != "finished":
        order["clock"] = {"days": 3}
    if sort.game == "mahjong":
        order["options"] = {"length": "east"}
    game: str = people[0].call("/games", order)["id"]
    if sort.status == "waiting":
        return game
    seated = people[:1 + sort.seats.count("open")]
    for person in seated[1:]:
        person.call(f"/games/{game}/join", {})
    seated[0].call(f"/games/{game}/chat", {"text": "Have a good game!"})
    moves_left = sys.maxsize if sort.game == "mahjong" else dice.randint(4, 7)
    while moves_left > 0:
        for person in seated:
            state = person.call(f"/games/{game}/prompt?wait=0")
            if state["status"] == "finished":
                return game
            if prompt := state["prompt"]:
                person.call(f"/games/{game}/actions",
                            {"prompt": prompt["id"], "action": dice.choice(prompt["actions"])})
                moves_left -= 1
    if sort.status == "finished":
        dice.choice(seated).call(f"/games/{game}/commands", {"command": "resign"})
    return game


def play_originals(parlor: str, db: Path, dice: random.Random) -> dict[Sort, list[str]]:
    with serving(parlor, db) as visitor:
        accounts = [visitor.call("/accounts", LOGIN | {"name": name})
                    for name in (LOGIN["name"], "heron", "newt", "badger")]
        people = [Client(visitor.connection, account["token"]) for account in accounts]
        for number in range(100):
            dice.choice(people).call("/lobby/chat", {"text": f"Anybody for game {number}?"})
        return {sort: [play(sort, people, dice) for _ in range(sort.originals)] for sort in SORTS}


def plan_copies(db: sqlite3.Connection, originals: dict[Sort, list[str]], games: int,
                dice: random.Random) -> None:
    """Fills `copy` with the new games, oldest first, and `casting` with who plays whom in each."""
    ids = dict(db.execute("SELECT public_id, id FROM game"))
    people = [row[0] for row in db.execute("SELECT id FROM ranked_player ORDER BY id")]
    db.executemany(
        "INSERT INTO player (name, account_name, password_hash, created_at) "
        "SELECT ?1, ?1, password_hash, created_at FROM player WHERE id = ?2",
        [(f"player {number}", people[0]) for number in range(len(people), ACCOUNTS)])
    others = [row[0] for row in db.execute("SELECT id FROM ranked_player ORDER BY id")][1:]
    sorts = [sort for sort in SORTS for _ in range(sort.share * games // 100 - sort.originals)]
    dice.shuffle(sorts)
    sorts.sort(key=lambda sort: sort.status != "finished")

    copies, casting = [], []
    for number, sort in enumerate(sorts):
        new = len(ids) + 1 + number
        copies.append((new, ids[dice.choice(originals[sort])], (len(sorts) - number) * 60_000))
        cast = dice.sample(others, 1 + sort.seats.count("open"))
        if dice.random() < 0.1:
            cast[dice.randrange(len(cast))] = people[0]
        casting += [(new, part, player) for part, player in zip(people, cast)]
    db.executescript("""
        CREATE TEMP TABLE copy (new INTEGER PRIMARY KEY, original, age);
        CREATE TEMP TABLE casting (new INTEGER, part INTEGER, player, PRIMARY KEY (new, part));""")
    db.executemany("INSERT INTO copy VALUES (?, ?, ?)", copies)
    db.executemany("INSERT INTO casting VALUES (?, ?, ?)", casting)


def copy_rows(db: sqlite3.Connection, table: str, columns: list[str]) -> None:
    key = "id" if table == "game" else "game_id"

    def cast(column: str) -> str:
        return (f"coalesce((SELECT player FROM casting WHERE new = c.new AND part = t.{column}), "
                f"t.{column})")

    def value(column: str) -> str:
        if column in PLAYER_COLUMNS:
            return cast(column)
        if column in TIME_COLUMNS:
            return f"t.{column} - c.age"
        if (table, column) == ("seat", "name"):
            return f"(SELECT name FROM player WHERE id = {cast('player_id')})"
        return {"id": "NULL", key: "c.new", "public_id": "hex(randomblob(8))",
                # A stand-in that no other row has, until `reckon` counts.
                "games_before": "-c.new"}.get(column, f"t.{column}")

    db.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {table}")
    db.execute(f"CREATE INDEX originals_by_game ON originals ({key})")
    db.execute(f"INSERT INTO {table} SELECT {', '.join(map(value, columns))} "
               f"FROM copy c CROSS JOIN originals t ON t.{key} = c.original")
    db.execute("DROP TABLE originals")


def reckon(db: sqlite3.Connection) -> None:
    """Results are counted. Skills are made up, and tallies are the first player's, scaled."""
    db.executescript("""
        CREATE TEMP TABLE counted AS
        SELECT game_id, player_id, kind,
               row_number() OVER (PARTITION BY player_id, kind ORDER BY end_time, game_id) - 1,
               mu_before, sigma_before, mu_after, sigma_after
        FROM rating_change JOIN played USING (game_id, player_id) ORDER BY game_id, player_id;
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
        SELECT player_id, kind, tally_name, round(total * games) FROM rating JOIN mean USING (kind);
        """)


def build(parlor: str, path: Path, games: int) -> None:
    dice = random.Random(1)
    originals = play_originals(parlor, path, dice)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                         "PRAGMA cache_size = -200000; PRAGMA temp_store = MEMORY")
        plan_copies(db, originals, games, dice)
        tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        for (table,) in tables:
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            if table == "game" or "game_id" in columns:
                copy_rows(db, table, columns)
        reckon(db)
        db.execute("PRAGMA journal_mode = WAL")


def ms_since(began: float) -> float:
    return round((time.perf_counter() - began) * 1000, 2)


def time_page(client: Client, paths: list[str]) -> dict[str, object]:
    """A page's figure is the sum of its requests', as if it made one after another."""
    requests = {}
    for path in paths:
        times = []
        for _ in range(CALLS):
            began = time.perf_counter()
            answer = client.fetch(f"/api/v1{path}")
            times.append(ms_since(began))
        if any(json.loads(answer).get(name) == [] for name in
               ("games", "open", "messages", "careers", "leaders")):
            sys.exit(f"{path} has nothing to show")
        requests[path] = {"first_ms": times[0], "median_ms": statistics.median_high(times[1:])}
    return {**{figure: round(sum(request[figure] for request in requests.values()), 2)
               for figure in ("first_ms", "median_ms")}, **requests}


def measure(parlor: str, path: Path) -> dict[str, object]:
    with closing(sqlite3.connect(path)) as db:
        counts = dict(db.execute("SELECT status, count(*) FROM game GROUP BY status"))
        career = ("SELECT id, (SELECT count(*) FROM played WHERE player_id = id) FROM player "
                  "WHERE ? IN (account_name, bot)")
        player, played = db.execute(career, [LOGIN["name"]]).fetchone()
        bot, bot_played = db.execute(career, ["random"]).fetchone()
    figures: dict[str, object] = {"games": counts, "player_games": played, "bot_games": bot_played,
                                  "file_mib": path.stat().st_size >> 20}
    with serving(parlor, path) as visitor:
        token = visitor.call("/sessions", LOGIN)["token"]
    pages = {
        "home": ["/me", "/rules", "/me/games?offset=0", "/lobby", "/lobby/chat"],
        "profile": ["/me", "/rules", f"/players/{player}", f"/players/{player}/games?offset=0"],
        "bot_profile": ["/me", "/rules", f"/players/{bot}", f"/players/{bot}/games?offset=0"],
        "leaderboard": ["/me", "/rules", "/leaderboards/trid?offset=0"],
        "last_pages": [f"/me/games?offset={played - 50}",
                       f"/players/{bot}/games?offset={bot_played - 50}",
                       f"/leaderboards/trid?offset={ACCOUNTS // 2}"],
    }
    starts = []
    # Each page meets a server that has only just started.
    for page, paths in pages.items():
        began = time.perf_counter()
        with serving(parlor, path) as client:
            client.fetch("/healthz")
            starts.append(ms_since(began))
            client.token = token
            figures[page] = time_page(client, paths)
    return figures | {"start_up": {"median_ms": statistics.median(starts), "max_ms": max(starts)}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parlor", default="build/release/parlor")
    parser.add_argument("--games", type=int, default=100_000, help="how many are finished")
    parser.add_argument("--db", type=Path, help="keep the database here, or use the one that is")
    parser.add_argument("--check", action="store_true", help="run `parlor check` on it too")
    flags = parser.parse_args()
    if flags.games < 1000:
        parser.error("--games takes 1000 or more")
    with tempfile.TemporaryDirectory() as scratch:
        path = flags.db or Path(scratch, "parlor.db")
        if not path.exists():
            began = time.perf_counter()
            build(flags.parlor, path, flags.games)
            print(f"Built in {ms_since(began) / 1000:.0f} s.", file=sys.stderr)
        print(json.dumps(measure(flags.parlor, path)), flush=True)
        if flags.check:
            check = subprocess.run([flags.parlor, "check", "--db", path], stdout=sys.stderr)
            sys.exit(check.returncode)


if __name__ == "__main__":
    main()
