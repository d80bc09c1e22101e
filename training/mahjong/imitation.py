"""Fits the networks that choose as strong players do."""

import torch
from torch import Tensor

from training.fitting import fit, mean_loss
from training.networks import Network
from training.tables import Tables, rows_of, starts_of


class Choices:
    """Choices among rows of inputs, whose chances are the softmax of a network's outputs."""

    def __init__(self, network: Network, data: Tables, name: str, dropout: float = 0) -> None:
        self.network = network
        self.inputs = data[name]
        self.counts, self.chosen = data[f"{name}_labels"].long().T
        self.starts = starts_of(self.counts)
        # Except in a discard, taking none of the rows is a choice too, and has log odds of zero.
        self.declining = -torch.inf if name == "discard" else 0.0
        self.dropout = dropout

    def all(self) -> Tensor:
        return torch.arange(len(self.counts))

    def log_odds(self, choices: Tensor) -> Tensor:
        """The first column is for declining."""
        rows, runs = rows_of(self.starts[choices], self.counts[choices])
        odds = torch.full((len(choices), 1 + int(self.counts[choices].max())), -torch.inf)
        odds[:, 0] = self.declining
        inputs = self.inputs.index_select(0, rows).float()
        if self.dropout:
            # The rows of one choice lose the same inputs, so that they stay comparable.
            kept = torch.rand(len(choices), inputs.shape[1]) >= self.dropout
            inputs *= (kept / (1 - self.dropout)).index_select(0, runs)
        odds[runs, 1 + rows - self.starts[choices][runs]] = self.network(inputs)[:, 0]
        return odds

    def loss_of(self, choices: Tensor) -> Tensor:
        return torch.nn.functional.cross_entropy(self.log_odds(choices), 1 + self.chosen[choices])

    def agreement_in(self, choices: Tensor) -> Tensor:
        return self.log_odds(choices).argmax(1).eq(1 + self.chosen[choices]).float().mean()


def imitate(network: Network, name: str, fitted: Tables, checked: Tables, *, epochs: float,
            decay: float, dropout: float = 0) -> str:
    if name not in fitted:
        return f"{name} has no examples"
    choices = Choices(network, fitted, name, dropout)
    loss = fit([network], choices.loss_of, choices.all(), epochs=epochs, batch=256, rate=0.004,
               decay=decay)
    summary = f"{name} has a loss of {loss:.4f}"
    if name in checked:
        check = Choices(network, checked, name)
        summary += (f" (checked: {mean_loss(check.loss_of, check.all()):.4f}, and the same "
                    f"choice in {mean_loss(check.agreement_in, check.all()):.1%})")
    return summary
