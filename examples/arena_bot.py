#!/usr/bin/env python3
"""Plays any of Parlor's games in `parlor arena --bot 'cmd:python3 examples/arena_bot.py'`."""

import json
import random
import sys


def choose(actions: list[str]) -> str:
    """Your ideas go here. Standard output is the arena's, so print to sys.stderr."""
    return random.choice(actions)


answered = 0
for message in map(json.loads, sys.stdin):
    prompt = message["prompt"] if message["type"] in ("snapshot", "update") else None
    # An update repeats a prompt that is still open.
    if prompt and prompt["id"] > answered:
        answered = prompt["id"]
        print(json.dumps({"prompt": answered, "action": choose(prompt["actions"])}), flush=True)
