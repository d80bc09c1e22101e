"""Plays at random in `parlor arena --bot 'cmd:python3 examples/arena_bot.py'`."""
import json
import random
import sys

answered = 0
for line in sys.stdin:
    message = json.loads(line)
    # An update repeats a prompt that is still open.
    if message["type"] in ("snapshot", "update") and message["prompt"]:
        prompt = message["prompt"]
        if prompt["id"] > answered:
            answered = prompt["id"]
            action = random.choice(prompt["actions"])
            print(json.dumps({"prompt": answered, "action": action}), flush=True)
