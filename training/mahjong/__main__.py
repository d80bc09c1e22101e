"""Trains the mahjong bots: first on recorded games, and then on games against themselves."""

import sys
from functools import partial
from pathlib import Path

import parlor
import torch

from training.mahjong.imitation import imitate
from training.mahjong.reading import learn_reading
from training.mahjong.values import OUTCOMES, learn_outcomes, learn_places
from training.networks import Network, Networks
from training.run import Run, arguments, positive
from training.tables import Tables, collect, joined

# The sizes of each network's layers after its inputs, whose number the examples tell.
LAYERS = {"tenpai": [32, 16, 1], "wait": [64, 16, 4], "discard": [128, 32, 1],
          "riichi": [32, 16, 1], "meld": [64, 16, 1], "outcome": [192, 64, OUTCOMES + 1],
          "ahead": [32, 16, 1]}
# Each pass over the games has a lambda and a rate of learning. Long returns correct a bias quickly,
# and short ones then leave less noise.
PASSES = ((0.9, 0.002), (0.7, 0.0015), (0.5, 0.0008))
COMPACT = dict.fromkeys([*LAYERS, "played", "best"], torch.float16)


def untrained() -> Networks:
    return {name: Network([0, sizes[-1]]) for name, sizes in LAYERS.items()}


def give_inputs(run: Run, data: Tables, *names: str) -> None:
    """Replaces the networks without inputs, which stand for untrained ones."""
    for name in names:
        table = data.get("played" if name == "outcome" else name)
        if table is not None and len(run.networks[name].weights[0]) == 0:
            run.networks[name] = Network([table.shape[1], *LAYERS[name]])


def logs(run: Run, name: str, stride: int) -> tuple[Tables, Tables]:
    """Examples from one in every `stride` of the logs, and others to check the progress on.

    Of every eight files of a folder, in the order of their names, the last is never read, so that
    the benchmarks can use it.
    """
    def read(checked: bool) -> Tables:
        files = [file for folder in run.options.logs
                 for number, file in enumerate(sorted(folder.iterdir()))
                 if number % 8 != 7 and (number % 32 == 3) == checked]
        games = list(parlor.read_games(files if checked else files[::stride]))
        return collect(run.trainee().imitate, games, COMPACT)

    return (run.examples(name, partial(read, False)),
            run.examples(name + "-checked", partial(read, True)))


def self_play(run: Run, name: str, as_master: bool) -> Tables:
    """One game in ten is for three players, and one has other rules."""
    presets = ["m-league", "wrc", "ema", "mahjong-soul"]
    games = [parlor.Game("mahjong", 3 if number % 10 == 9 else 4,
                         {"preset": presets[number // 10 % 4]} if number % 10 == 8 else {},
                         f"{run.options.seed} {name} {number}")
             for number in range(run.options.games)]
    return collect(partial(run.trainee().self_play, nodes=2 if as_master else 1), games, COMPACT)


def read_opponents(run: Run, rounds: list[Tables]) -> str:
    data, checked = logs(run, "logs1", 1) if rounds else logs(run, "logs0", 5)
    give_inputs(run, data, "tenpai", "wait")
    # The people's games count three times, since the bots are to read people too.
    return learn_reading(run.networks, [data] * 3 + rounds, checked)


def imitate_choices(run: Run, name: str, stride: int, epochs: int) -> str:
    data, checked = logs(run, name, stride)
    give_inputs(run, data, "discard", "riichi", "meld")
    return "; ".join(
        imitate(run.networks[choice], choice, data, checked, epochs=times * epochs, decay=decay,
                dropout=dropout)
        for choice, times, decay, dropout in (("discard", 1, 0.1, 0), ("riichi", 3, 0.3, 0.03),
                                              ("meld", 1, 0.3, 0.03)))


def round_of(run: Run, number: int) -> Tables:
    name = f"round{number}"
    return run.examples(name, partial(self_play, run, name, number >= run.options.plain_rounds))


def learn_values(run: Run, number: int) -> str:
    rounds = [round_of(run, each) for each in range(number + 1)]
    give_inputs(run, rounds[0], "ahead", "outcome")
    standings = joined([{name: data[name] for name in ("ahead", "ahead_labels")}
                        for data in rounds])
    summary = learn_places(run.networks["ahead"], standings)
    # The first round's games had no estimate of the places.
    rounds = rounds[1:][-run.options.window:]
    for carried, rate in PASSES if rounds else ():
        summary += "; " + learn_outcomes(run.networks["outcome"], rounds, carried=carried,
                                         rate=rate)
    return summary


def main() -> None:
    parser = arguments("mahjong", rounds=6, games=4000)
    parser.add_argument("logs", nargs="+", type=Path, help="folders of strong players' games")
    parser.add_argument("--epochs", type=positive, default=12, help="the passes over the logs")
    parser.add_argument("--plain-rounds", type=positive, default=3,
                        help="how many rounds are played by imitation alone")
    parser.add_argument("--window", type=positive, default=3,
                        help="how many of the latest rounds to learn the outcomes from")
    options = parser.parse_args()
    for folder in options.logs:
        if not folder.is_dir() or not any(folder.iterdir()):
            sys.exit(f"{folder} is not a folder of logs")
    run = Run("mahjong", options, untrained)
    try:
        # Each network's inputs hold the outputs of some before it, so the logs are read anew.
        run.step("reading0", partial(read_opponents, run, []))
        run.step("imitation0", partial(imitate_choices, run, "logs0", 5, 3))
        run.step("imitation1", partial(imitate_choices, run, "logs1", 1, 2))
        run.step("reading1", lambda: read_opponents(run, [round_of(run, 0)]))
        run.step("imitation2", partial(imitate_choices, run, "logs2", 1, options.epochs))
    except parlor.Refusal as refusal:
        sys.exit(str(refusal))
    for number in range(options.rounds):
        run.step(f"round{number}", partial(learn_values, run, number))
    run.finish()


if __name__ == "__main__":
    main()
