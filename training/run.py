"""A run of training, which can be stopped at any time and goes on from its last finished step."""

import argparse
import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

import parlor
import torch
from parlor import _core

from training.networks import Networks, from_file, to_file
from training.tables import Tables

ROOT = Path(__file__).resolve().parent.parent


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def arguments(game: str, *, rounds: int, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"scripts/train {game}",
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--rounds", type=positive, default=rounds,
                        help="how often to play and then learn")
    parser.add_argument("--games", type=positive, default=games, help="the games of each round")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/training" / game,
                        help="where the run keeps its examples and its progress")
    parser.add_argument("--start", type=Path, help="weights to go on from, in place of new ones")
    parser.add_argument("--output", type=Path, help="where the weights go at the end",
                        default=ROOT / f"src/games/{game}/bot/weights/{game}.safetensors")
    parser.add_argument("--threads", type=positive, default=os.cpu_count() or 1,
                        help="how many to use")
    parser.add_argument("--seed", default="training", help="decides the deals")
    return parser


def write_whole(path: Path, write: Callable[[BinaryIO], object]) -> None:
    """An interruption leaves the file as it was."""
    draft = path.with_name(path.name + ".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


class Run:
    def __init__(self, game: str, options: argparse.Namespace,
                 untrained: Callable[[], Networks]) -> None:
        self.game = game
        self.options = options
        # Examples with other features are of no use.
        self.folder: Path = options.folder / _core.features_hash(game)
        self.started = time.monotonic()
        torch.set_num_threads(options.threads)
        torch.set_flush_denormal(True)
        self.seed_for("start")
        try:
            self.networks = (from_file(game, options.start.read_bytes()) if options.start
                             else untrained())
            for folder in (self.folder, options.output.parent):
                folder.mkdir(parents=True, exist_ok=True)
        except parlor.Refusal as refusal:
            sys.exit(f"{options.start}: {refusal}")
        except OSError as error:
            sys.exit(f"{error.filename}: {error.strerror}")

    def seed_for(self, name: str) -> None:
        torch.manual_seed(zlib.crc32(f"{self.options.seed} {name}".encode()))

    def report(self, text: str) -> None:
        print(f"{time.monotonic() - self.started:6.0f} s  {text}", flush=True)

    def trainee(self) -> _core.Trainee:
        return _core.Trainee(self.game, to_file(self.game, self.networks))

    def examples(self, name: str, make: Callable[[], Tables]) -> Tables:
        """Calls `make`, unless this run has done so under that name."""
        path = self.folder / f"{name}.pt"
        if not path.exists():
            tables = make()
            write_whole(path, lambda file: torch.save(tables, file))
        stored: Tables = torch.load(path, mmap=True)
        return stored

    def forget_examples(self, name: str) -> None:
        (self.folder / f"{name}.pt").unlink(missing_ok=True)

    def step(self, name: str, learn: Callable[[], str]) -> None:
        """Calls `learn`, which changes the networks and says how, unless this run has done so."""
        path = self.folder / f"{name}.safetensors"
        if not path.exists():
            self.seed_for(name)
            summary = learn()
            write_whole(path, lambda file: file.write(to_file(self.game, self.networks)))
            self.report(f"{name}: {summary}")
        self.networks = from_file(self.game, path.read_bytes())

    def finish(self) -> None:
        write_whole(self.options.output, lambda file: file.write(to_file(self.game, self.networks)))
        self.report(f"wrote {self.options.output}")
