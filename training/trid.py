"""Trains the evaluation of Tri-D chess on the scores and results of its own searches."""

from functools import partial

import parlor
import torch
from torch import Tensor, nn

from training.fitting import fit, mean_loss
from training.networks import Network, Networks
from training.run import Run, arguments, positive
from training.tables import Tables, collect, joined, lambda_returns

# These follow src/games/trid/bot/network_inputs.h and evaluation.h.
SQUARES = 96
KINDS = 6
SIDE_INPUTS = 668
NETWORK_UNIT = 200
# The lead in centipawns at which the odds of winning are e to one.
SCALE = 220
# How far a target relies on later plies and not on the search of its own.
LAMBDA = 0.85


def untrained() -> Networks:
    network = Network([2 * SIDE_INPUTS, 64, 16, 1])
    with torch.no_grad():
        network.weights[0] *= 0.3
    return {"value": network}


def new_games(run: Run, name: str) -> list[parlor.Game]:
    """Three games in ten have other rules."""
    return [parlor.Game("trid", seed=f"{run.options.seed} {name} {number}",
                        options={"queen_pawns": number % 10 in (7, 9),
                                 "rotation": number % 10 in (8, 9)})
            for number in range(run.options.games)]


def self_play(run: Run, name: str) -> Tables:
    tables = collect(partial(run.trainee().self_play, nodes=run.options.nodes),
                     new_games(run, name), {"indices": torch.int16, "values": torch.int8})
    following, score, points, direction, is_example = tables.pop("plies").T
    expected = torch.sigmoid(score / SCALE)
    base = (1 - LAMBDA) * expected + LAMBDA * points * (following == 0)
    for_white = lambda_returns(following.long(), base, torch.full_like(base, LAMBDA))
    return tables | {"targets": (0.5 + direction * (for_white - 0.5))[is_example > 0]}


def shared_parts() -> Tensor:
    """For each input, which it has of some coarser ones: its piece's kind, and that with its file,
    its rank and its level. Few positions have a given piece on a given square, so the squares learn
    what they have in common through these."""
    rows = parlor.encoding("trid").fields["squares"].rows
    keys = [[(side, kind, *part) for part in (("kind",), ("file", name[0]), ("rank", name[1]),
                                              ("cell", name[:2]), ("level", name[2:]))]
            for side in range(2) for kind in range(KINDS) for name in rows]
    numbers = {key: number for number, key in enumerate(sorted({k for ks in keys for k in ks}))}
    parts = torch.zeros(2 * SIDE_INPUTS, len(numbers))
    for piece_input, own in enumerate(keys):
        side, index = divmod(piece_input, KINDS * SQUARES)
        parts[side * SIDE_INPUTS + index, [numbers[key] for key in own]] = 1
    return parts


def learn(run: Run, rounds: list[str]) -> str:
    data = joined([run.examples(name, partial(self_play, run, name)) for name in rounds])
    network = run.networks["value"]
    parts = shared_parts()
    shared = nn.Embedding.from_pretrained(  # type: ignore
        torch.zeros(parts.shape[1], network.weights[0].shape[1]), freeze=False)

    def loss_of(rows: Tensor) -> Tensor:
        inputs = torch.zeros(len(rows), 2 * SIDE_INPUTS, dtype=torch.int8).scatter_add_(
            1, data["indices"][rows].long(), data["values"][rows])
        dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else torch.float
        first = network.weights[0] + parts @ shared.weight
        output: Tensor = torch.func.functional_call(network, {"weights.0": first}, inputs.to(dtype))
        score = data["material"][rows] + NETWORK_UNIT * output
        return (torch.sigmoid(score[:, 0] / SCALE) - data["targets"][rows]).square().mean()

    examples = torch.arange(len(data["targets"]))
    held_out, fitted = examples[-len(examples) // 50:], examples[:-len(examples) // 50]
    loss = fit([network, shared], loss_of, fitted, epochs=run.options.epochs, batch=2048,
               rate=run.options.rate, decay=run.options.decay)
    checked = mean_loss(loss_of, held_out)
    with torch.no_grad():
        network.weights[0] += parts @ shared.weight
    return f"{len(fitted)} positions, loss {loss:.5f}, held out {checked:.5f}"


def main() -> None:
    parser = arguments("trid", rounds=8, games=10_000)
    parser.add_argument("--nodes", type=positive, default=1000, help="the search for each move")
    parser.add_argument("--window", type=positive, default=6,
                        help="how many of the latest rounds to learn from")
    parser.add_argument("--epochs", type=positive, default=6, help="the passes over those rounds")
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--decay", type=float, default=0.05)
    run = Run("trid", parser.parse_args(), untrained)
    rounds = [f"round{number}" for number in range(run.options.rounds)]
    for number, name in enumerate(rounds):
        run.step(name, partial(learn, run, rounds[:number + 1][-run.options.window:]))
    run.finish()


if __name__ == "__main__":
    main()
