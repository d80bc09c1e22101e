"""Fits the networks that read the opponents' hands."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from training.fitting import fit, mean_loss
from training.networks import Network, Networks
from training.tables import Tables, joined

TABLES = ("tenpai", "tenpai_labels", "wait", "wait_labels")


def tenpai_loss(network: Network, data: Tables, rows: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(network(data["tenpai"][rows].float()),
                                                       data["tenpai_labels"][rows])


def wait_loss(network: Network, data: Tables, rows: Tensor) -> Tensor:
    outputs = network(data["wait"][rows].float())
    values = data["wait_labels"][rows, 0].long()
    return (functional.binary_cross_entropy_with_logits(outputs[:, 0], (values >= 0).float())
            + functional.cross_entropy(outputs[:, 1:], values, ignore_index=-1, reduction="sum")
            / len(rows))


def learn_reading(networks: Networks, sources: list[Tables], checked: Tables) -> str:
    data = joined([{name: source[name] for name in TABLES if name in source} for source in sources])
    summaries = []
    for name, loss in (("tenpai", tenpai_loss), ("wait", wait_loss)):
        fit([networks[name]], partial(loss, networks[name], data), torch.arange(len(data[name])),
            epochs=2, batch=1024, rate=0.004, decay=0.05)
        if name in checked:
            check = mean_loss(partial(loss, networks[name], checked),
                              torch.arange(len(checked[name])))
            summaries.append(f"{name} has a loss of {check:.5f}")
    return ", ".join(summaries)
