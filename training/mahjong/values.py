"""Fits the networks that predict a hand's outcome and the final places, by TD(lambda)."""

import torch
from torch import Tensor
from torch.nn import functional

from training.fitting import fast_precision, fit
from training.networks import Network
from training.tables import Tables, lambda_returns, starts_of

# These follow src/games/mahjong/bot/outcomes.h and rules/action.h.
OUTCOMES = 46
DEALS_IN = slice(16, 25)
CALLS = (2, 3)
RIICHI = 6


def learn_places(network: Network, data: Tables) -> str:
    inputs = data["ahead"].float()
    following, ahead = data["ahead_labels"].T
    for carry in (1.0, 0.5, 0.5):
        with torch.no_grad():
            later = torch.where(following == 0, ahead, network(inputs)[:, 0].sigmoid().roll(-1))
        base = torch.where(following == 0, ahead, (1 - carry) * later)
        targets = lambda_returns(following.long(), base, torch.full_like(base, carry))

        def loss_of(rows: Tensor, targets: Tensor = targets) -> Tensor:
            with torch.autocast("cpu", enabled=False):
                outputs = network(inputs[rows])
            return functional.binary_cross_entropy_with_logits(outputs[:, 0], targets[rows])

        loss = fit([network], loss_of, torch.arange(len(inputs)), epochs=3, batch=1024, rate=0.005)
    return f"ahead has a loss of {loss:.4f}"


@torch.no_grad()
def predicted(network: Network, inputs: Tensor) -> Tensor:
    """The chance of each outcome, and then that of losing the stick of a later riichi."""
    parts = []
    for first in range(0, len(inputs), 4096):
        with fast_precision():
            outputs = network(inputs[first:first + 4096].float())
        outcomes, stick = outputs[:, :OUTCOMES], outputs[:, OUTCOMES:]
        parts.append(torch.cat([outcomes.softmax(1), stick.sigmoid()], 1))
    return torch.cat(parts)


def best_of(data: Tables, suffix: str) -> Tensor:
    """A table about the best action of each step."""
    table = data["played" + suffix].clone()
    if "best" + suffix in data:
        table[data["steps"][:, 3] > 0] = data["best" + suffix]
    return table


def targets_of(network: Network, data: Tables, carried: float) -> tuple[Tensor, Tensor]:
    """What follows each step if the seat goes on with its best actions, and for which steps that is
    known: it is not for a discard that dealt in."""
    following, outcome, loses_stick, explores = data["steps"].long().T
    last = following == 0
    known = ~(last & (outcome >= DEALS_IN.start) & (outcome < DEALS_IN.stop))
    # From here on, each row is about the step after its own.
    carry = (carried * (known & (explores == 0))).roll(-1)[:, None]
    later = predicted(network, best_of(data, "")).roll(-1, 0)
    declares = (best_of(data, "_actions")[:, 0] == RIICHI).roll(-1) & ~last
    # The expected deal-ins vary less than the real ones. A call has counted its discard's already.
    deal_ins = best_of(data, "_deal_ins").roll(-1, 0)
    deal_ins[torch.isin(data["played_actions"][:, 0], torch.tensor(CALLS))] = 0
    passes = 1 - deal_ins.sum(1, keepdim=True)

    base = passes * (1 - carry) * later
    base[:, DEALS_IN] += deal_ins
    base[last] = functional.one_hot(outcome[last], OUTCOMES + 1).float()
    base[last, OUTCOMES] = loses_stick[last].float()
    outcomes = lambda_returns(following, base[:, :OUTCOMES], passes * carry)
    base[declares, OUTCOMES] = (outcomes[:, DEALS_IN.start:].sum(1) - deal_ins.sum(1))[declares]
    sticks = lambda_returns(following, base[:, OUTCOMES:], passes * carry * ~declares[:, None])
    return torch.cat([outcomes, sticks.clamp(0, 1)], 1), known


def places_of(data: Tables) -> Tensor:
    """For each step, the place that each outcome would lead to, less their mean."""
    last = (data["steps"][:, 0] == 0).long()
    places = data["places"] - data["places"].mean(1, keepdim=True)
    return places.half()[starts_of(last)]


def learn_outcomes(network: Network, rounds: list[Tables], *, carried: float, rate: float) -> str:
    """Makes one pass over the rounds. `carried` is lambda: how far a target relies on later
    decisions and not on the prediction at the next."""
    parts = [targets_of(network, data, carried) for data in rounds]
    inputs = torch.cat([data["played"] for data in rounds])
    places = torch.cat([places_of(data) for data in rounds])
    targets = torch.cat([part[0].half() for part in parts])
    known = torch.cat([part[1] for part in parts]).nonzero()[:, 0]
    del parts

    def loss_of(rows: Tensor) -> Tensor:
        outputs = network(inputs.index_select(0, rows).float())
        target = targets.index_select(0, rows).float()
        logs = outputs[:, :OUTCOMES].log_softmax(1)
        # The choice of an action depends only on the expected place, so its error counts extra.
        place_errors = ((logs.exp() - target[:, :OUTCOMES]) * places.index_select(0, rows)).sum(1)
        stick = functional.binary_cross_entropy_with_logits(outputs[:, -1], target[:, -1])
        losses: Tensor = 10 * place_errors.square() - (logs * target[:, :OUTCOMES]).sum(1)
        return stick + losses.mean()

    loss = fit([network], loss_of, known, epochs=1, batch=1024, rate=rate, decay=0.05)
    return f"outcome has a loss of {loss:.4f} on {len(known)} decisions"
