"""Plays any of Parlor's games over HTTP: http_bot.py SERVER GAME, or SERVER and a table's id."""
import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

SEATS = {"trid": 2, "mahjong": 4, "carcassonne": 2}
server, game = sys.argv[1:3]
headers = {"Content-Type": "application/json"}


def call(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{server}/api/v1{path}", data, headers)) as response:
        return json.load(response)


def choose(actions: list[str]) -> str:
    """Your ideas go here. This one takes a win in mahjong, and otherwise anything."""
    return random.choice([action for action in actions if action in ("ron", "tsumo")] or actions)


headers["Authorization"] = "Bearer " + call("/guests", {"name": "Example bot"})["token"]
if game in SEATS:
    seats = ["me"] + ["bot:easy"] * (SEATS[game] - 1)
    game = call("/games", {"game": game, "seats": seats, "pace": "instant"})["id"]
print("Watch at", call(f"/games/{game}/join", {})["invite"], flush=True)

while (state := call(f"/games/{game}/prompt?wait=60"))["status"] in ("waiting", "playing"):
    if prompt := state["prompt"]:
        answer = {"prompt": prompt["id"], "action": choose(prompt["actions"])}
        call(f"/games/{game}/actions", answer)
print(json.dumps(state.get("results")))
