#!/usr/bin/env python3
"""Plays each level of a game against the one below in the arena, and prints their ratings."""

import argparse
import json
import math
import subprocess
from typing import Any

NORMAL_RATING = 1500


def arena(options: argparse.Namespace, level: int) -> dict[str, Any] | None:
    """The standing of a level against the one below, or None if there is no such level."""
    seats = 4 if options.game == "mahjong" else 2
    bots = [f"level{level}"] + [f"level{level - 1}"] * (seats - 1)
    games = options.top_games if level >= options.top else options.games
    done = subprocess.run(
        [options.parlor, "arena", options.game, *(word for bot in bots for word in ("--bot", bot)),
         "--games", str(games), "--think-ms", str(options.think_ms), "--jobs", str(options.jobs),
         "--seed", f"{options.seed} {level}", "--json"],
        capture_output=True, text=True, check=False)
    if "there is no bot" in done.stderr:
        return None
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    standing: dict[str, Any] = json.loads(done.stdout)["bots"][0]
    return standing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--normal", type=int, required=True,
                        help=f"the number of the level that is rated {NORMAL_RATING}")
    parser.add_argument("--games", type=int, default=400, help="for each pair of levels")
    parser.add_argument("--top", type=int, default=99, help="the first level that is slow to play")
    parser.add_argument("--top-games", type=int, default=100, help="for each pair from there on")
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="ladder")
    parser.add_argument("--parlor", default="build/release/parlor")
    options = parser.parse_args()

    ratings = [0.0]
    while standing := arena(options, len(ratings) + 1):
        # Half a draw keeps a clean sweep from giving an infinite lead.
        share = (standing["share"] * standing["games"] + 0.25) / (standing["games"] + 0.5)
        ratings.append(ratings[-1] + 400 * math.log10(share / (1 - share)))
        print("level{}: {} games, {:.1%} ({:.1%} to {:.1%}), mean place {:.2f} ({:.2f} to {:.2f})"
              .format(len(ratings), standing["games"], standing["share"],
                      *standing["share_interval"], standing["mean_place"],
                      *standing["place_interval"]), flush=True)
    anchor = NORMAL_RATING - ratings[options.normal - 1]
    print("ratings:", ", ".join(str(10 * round((rating + anchor) / 10)) for rating in ratings))


if __name__ == "__main__":
    main()
