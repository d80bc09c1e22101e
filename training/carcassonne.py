"""Trains the evaluation of Carcassonne by TD(lambda), on games that it plays against itself.

Each step's error is a mean over all the tiles that might have come, which leaves out their luck.
"""

import random
from functools import partial

import parlor
import torch
from torch import Tensor

from training.fitting import fit, mean_loss
from training.networks import Network, Networks
from training.run import Run, arguments, positive
from training.tables import Tables, collect, joined, lambda_returns, rows_of, starts_of

# These follow src/games/carcassonne/bot/model.h.
KINDS = ("field", "road", "city", "cloister")
CLAIM_INPUTS = 68
SUPPLY_INPUTS = 44
CLAIM_OUTPUTS = 16
PLACING_INPUTS = 64
POINTS_IN_UNIT = 10
MAX_SEATS = 6
# How far a target relies on later turns and not on the evaluation after the next.
LAMBDA = 0.85
# An error that all seats share changes no choice, and so counts for little.
SHARED_ERROR = 0.03
# A placement that is so many points worse should be e times less likely.
PLACING_SCALE = 0.4


def untrained() -> Networks:
    return ({kind: Network([CLAIM_INPUTS, 64, 32, CLAIM_OUTPUTS]) for kind in KINDS}
            | {"supply": Network([SUPPLY_INPUTS + 2 * CLAIM_OUTPUTS, 64, 32, 2]),
               "placing": Network([PLACING_INPUTS, 64, 16, 1])})


def new_game(seed: str) -> parlor.Game:
    """Most games are for two players with the base set, and the rest have any seats and options."""
    chance = random.Random(seed)
    if chance.random() < 0.8:
        return parlor.Game("carcassonne", 2, seed=seed)
    seats = chance.choice([2, 2, 2, 3, 3, 4, 4, 5, 6])
    options: dict[str, bool | int | str] = {
        name: chance.random() < 0.4 for name in ("river", "abbot", "inns", "traders")}
    options["inns"] = options["inns"] or seats == MAX_SEATS
    for name, value in (("farmers", False), ("tiny_city", 2), ("max_tiles", 30)):
        if chance.random() < 1 / 6:
            options[name] = value
    return parlor.Game("carcassonne", seats, options, seed)


def self_play(run: Run, name: str) -> Tables:
    games = [new_game(f"{run.options.seed} {name} {number}") for number in range(run.options.games)]
    tables = collect(partial(run.trainee().self_play, nodes=run.options.nodes), games,
                     dict.fromkeys(("claims", "supplies", "placings", "owners"), torch.float16))
    following, _, _, explores = tables["turns"].T
    # What follows an exploratory move says nothing about the position before it.
    carry = (LAMBDA * (1 - explores))[:, None]
    changes = lambda_returns(following.long(), tables.pop("change"), carry)
    to_come = tables.pop("evaluation") + changes - tables.pop("projected")
    return tables | {"targets": to_come / POINTS_IN_UNIT}


class Positions:
    """Evaluates positions as src/games/carcassonne/bot/evaluator.cpp does."""

    def __init__(self, networks: Networks, data: Tables) -> None:
        self.networks = networks
        self.data = data
        self.seats, self.claims = data["turns"][:, 1:3].long().T
        self.first_seat, self.first_claim = starts_of(self.seats), starts_of(self.claims)

    def claim_sums(self, positions: Tensor) -> Tensor:
        """The sum of the outputs of each seat's claims."""
        seats = self.seats[positions]
        rows, runs = rows_of(self.first_claim[positions], self.claims[positions])
        kinds, owners = self.data["owners"][rows].long().T
        places = starts_of(seats)[runs] + owners
        sums = torch.zeros(int(seats.sum()), CLAIM_OUTPUTS)
        for number, kind in enumerate(KINDS):
            own = (kinds == number).nonzero()[:, 0]
            inputs = self.data["claims"].index_select(0, rows[own]).float()
            sums = sums.index_add(0, places[own], self.networks[kind](inputs))
        return sums

    def points_to_come(self, positions: Tensor) -> tuple[Tensor, Tensor]:
        """A row for each seat of each position, and for each row the number of its position."""
        seats = self.seats[positions]
        rows, runs = rows_of(self.first_seat[positions], seats)

        def mean_of_others(values: Tensor) -> Tensor:
            totals = torch.zeros(len(seats), values.shape[1]).index_add(0, runs, values)
            return torch.div(totals.index_select(0, runs) - values, seats[runs, None] - 1)

        sums = self.claim_sums(positions)
        inputs = torch.cat([self.data["supplies"][rows].float(), sums, mean_of_others(sums)], 1)
        points = sums[:, :2] + self.networks["supply"](inputs)
        return points[:, 0] + mean_of_others(points[:, 1:])[:, 0], runs

    def loss_of(self, positions: Tensor) -> Tensor:
        seats = self.seats[positions]
        points, runs = self.points_to_come(positions)
        targets = self.data["targets"][positions][torch.arange(MAX_SEATS) < seats[:, None]]
        errors = points - targets
        shared = (torch.zeros(len(seats)).index_add(0, runs, errors) / seats).index_select(0, runs)
        return torch.mean((errors - shared).square() + SHARED_ERROR * shared.square())


class Placings:
    """Teaches the network `placing` which placements the evaluation rates near the best."""

    def __init__(self, network: Network, data: Tables) -> None:
        self.network = network
        self.data = data
        self.counts = data["placing_counts"][:, 0].long()
        self.starts = starts_of(self.counts)

    def loss_of(self, turns: Tensor) -> Tensor:
        rows, runs = rows_of(self.starts[turns], self.counts[turns])

        def shares(log_odds: Tensor) -> Tensor:
            odds = log_odds.clamp(-30, 30).exp()
            return odds / torch.zeros(len(turns)).index_add(0, runs, odds).index_select(0, runs)

        wanted = shares(-self.data["placing_losses"][rows, 0] / PLACING_SCALE)
        rated = shares(self.network(self.data["placings"].index_select(0, rows).float())[:, 0])
        return -torch.sum(wanted * rated.log()) / len(turns)


def examples_of(run: Run, rounds: list[str]) -> list[Tables]:
    """The games of the last few of these rounds."""
    # The first rounds' targets are poor, and are soon left behind.
    most = run.options.window
    window = most if run.options.start else min(most, 1 + (len(rounds) - 1) // 3)
    for name in rounds[:-window]:
        run.forget_examples(name)
    return [run.examples(name, partial(self_play, run, name)) for name in rounds[-window:]]


def learn(run: Run, rounds: list[str], number: int) -> str:
    parts = examples_of(run, rounds[:number + 1])
    data = joined(parts)
    positions = Positions(run.networks, data)
    examples = torch.arange(len(positions.seats))
    before = mean_loss(positions.loss_of, examples[-len(parts[-1]["turns"]):])
    rate = run.options.rate * (1.05 - number / len(rounds))
    after = fit(run.networks.values(), positions.loss_of, examples,
                epochs=run.options.passes / len(parts), batch=1024, rate=rate)
    placings = Placings(run.networks["placing"], data)
    placing = fit([placings.network], placings.loss_of, torch.arange(len(placings.counts)),
                  epochs=2 * run.options.passes / len(parts), batch=96, rate=3 * rate)
    return f"loss {before:.5f} on the new games, and then {after:.5f}; placing {placing:.4f}"


def settle(run: Run, rounds: list[str]) -> str:
    """Learns gently from all the last rounds' games at once."""
    positions = Positions(run.networks, joined(examples_of(run, rounds)))
    loss = fit(run.networks.values(), positions.loss_of, torch.arange(len(positions.seats)),
               epochs=run.options.passes, batch=2048, rate=run.options.rate / 1.5)
    return f"loss {loss:.5f}"


def main() -> None:
    parser = arguments("carcassonne", rounds=24, games=6000)
    parser.add_argument("--nodes", type=positive, default=1,
                        help="the search for each turn; with 1 it looks at no reply")
    parser.add_argument("--window", type=positive, default=8,
                        help="how many of the latest rounds to learn from")
    parser.add_argument("--passes", type=positive, default=4,
                        help="how often each position is learnt from")
    parser.add_argument("--rate", type=float, default=0.0015, help="the first rate of learning")
    run = Run("carcassonne", parser.parse_args(), untrained)
    rounds = [f"round{number}" for number in range(run.options.rounds)]
    for number, name in enumerate(rounds):
        run.step(name, partial(learn, run, rounds, number))
    run.step(f"settle{len(rounds)}", partial(settle, run, rounds))
    run.finish()


if __name__ == "__main__":
    main()
