#!/usr/bin/env python3
"""Plays any of Parlor's games over HTTP.

Usage: http_bot.py SERVER GAME    against easy bots: trid, mahjong or carcassonne
       http_bot.py SERVER TABLE   in an open seat, given the table's link or id
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def choose(actions: list[str]) -> str:
    """Your ideas go here. This one takes a win in mahjong, and otherwise anything."""
    return random.choice([action for action in actions if action in ("ron", "tsumo")] or actions)


def main(server: str, target: str) -> None:
    headers = {"Content-Type": "application/json"}

    def call(path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        try:
            with urlopen(Request(f"{server}/api/v1{path}", data, headers)) as response:
                return json.load(response)
        except HTTPError as refusal:
            error = json.load(refusal)
            # The clock or a takeback has closed the prompt, and another will come.
            if error["code"] == "stale_prompt":
                return None
            sys.exit(error["message"])
        except URLError as failure:
            sys.exit(f"{server}: {failure.reason}")

    headers["Authorization"] = "Bearer " + call("/guests", {"name": "Example bot"})["token"]
    default_seats = {game["name"]: game["usual_seats"] for game in call("/rules")["games"]}
    if target in default_seats:
        seats = ["me"] + ["bot:easy"] * (default_seats[target] - 1)
        target = call("/games", {"game": target, "seats": seats, "pace": "instant"})["id"]
    table = "/games/" + target.split("/")[-1]
    print("Watch at", call(f"{table}/join", {})["invite"], flush=True)

    while (state := call(f"{table}/prompt?wait=60"))["status"] in ("waiting", "playing"):
        if prompt := state["prompt"]:
            call(f"{table}/actions", {"prompt": prompt["id"], "action": choose(prompt["actions"])})
    print(json.dumps(state.get("results")))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1].rstrip("/"), sys.argv[2])
