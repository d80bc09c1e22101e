#!/usr/bin/env python3
"""Plays one game against bots over the line protocol.

Usage: line_client.py HOST PORT [carcassonne | trid | mahjong]
"""

import json
import random
import socket
import sys
from collections import defaultdict

# Each object's properties are sets: model["Player@0"]["score"] == {"12"}.
Model = defaultdict[str, defaultdict[str, set[str]]]


def choose(model: Model, actions: list[str]) -> str:
    """Your ideas go here. `model` holds all that your seat can see."""
    return random.choice(actions)


def main(host: str, port: str, kind: str = "carcassonne") -> None:
    try:
        server = socket.create_connection((host, int(port)))
    except OSError as failure:
        sys.exit(f"{host}:{port}: {failure}. Was the server given --line-port?")
    lines = server.makefile(encoding="utf-8")

    def send(line: str) -> None:
        server.sendall(f"{line}\n".encode())

    def ask(command: str) -> list[str]:
        """Sends a lobby command, and returns the lines before its OK."""
        send(command)
        answer: list[str] = []
        for line in map(str.strip, lines):
            if line == "OK":
                return answer
            if line.startswith("ERROR"):
                sys.exit(line)
            if not line.startswith("MSG"):
                answer.append(line)
        sys.exit("the server hung up")

    lines.readline()  # The greeting.
    login = ask("CREATE TESTPLAYER")[-1]
    ask(login)
    name = login.split()[1]
    seats = 4 if kind == "mahjong" else 2
    print(ask(f"CREATE GAME {name} -maxPlayers {seats} -game {kind} -testgame")[0])
    ask(f"JOIN GAME {name}")
    send(json.dumps({"@action": "START_GAME"}))

    model: Model = defaultdict(lambda: defaultdict(set))
    for event in map(json.loads, lines):
        source, prop, new = event["@src"], event["@prop"], event.get("@nv")
        model[source][prop].discard(event.get("@ov"))
        if new is None:
            continue
        model[source][prop].add(new)

        if source.startswith("Error@") and prop == "message":
            sys.exit(new)
        if source == "Session@1" and prop == "prompt":
            properties = {"action": choose(model, sorted(model[new]["actions"]))}
            send(json.dumps({"@action": "ACT", "properties": properties}))
        if source == "Session@1" and new == "aborted":
            sys.exit("the table was called off")
        if source == "Session@1" and new == "finished":
            for seat in range(seats):
                player, result = model[f"Player@{seat}"], model[f"Result@{seat}"]
                print(*player["name"], *result["result"], *result["score"])
            return
    sys.exit("the server hung up")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
