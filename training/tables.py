"""Tables of examples, as a game's `training.h` describes them."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import parlor
import torch
from torch import Tensor

Tables = dict[str, Tensor]
Collect = Callable[[list[parlor.Game]], Mapping[str, Any]]


def joined(parts: Sequence[Tables]) -> Tables:
    names = dict.fromkeys(name for part in parts for name in part)
    return {name: torch.cat([part[name] for part in parts if name in part]) for name in names}


def collect(source: Collect, games: Sequence[parlor.Game],
            compact: Mapping[str, torch.dtype]) -> Tables:
    """Calls `source` for all the games, on PyTorch's number of threads.

    The tables that `compact` names are kept in smaller types.
    """
    def part(first: int) -> Tables:
        return {name: torch.from_numpy(np.asarray(table)).to(compact.get(name, torch.float32))
                for name, table in source(list(games[first:first + 8])).items()}

    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        return joined(list(pool.map(part, range(0, len(games), 8))))


def rows_of(starts: Tensor, counts: Tensor) -> tuple[Tensor, Tensor]:
    """Lists the rows of some runs of rows, and for each row the number of its run."""
    runs = torch.repeat_interleave(counts)
    return torch.arange(len(runs)) + (starts - starts_of(counts))[runs], runs


def starts_of(counts: Tensor) -> Tensor:
    return counts.cumsum(0) - counts


def lambda_returns(following: Tensor, base: Tensor, carry: Tensor) -> Tensor:
    """Adds to each row of `base` its `carry` times the result of the next row of its episode.

    `following` counts the rows that follow each in its episode.
    """
    returns = base.clone()
    order = following.argsort(stable=True)
    for rows in order.split(torch.bincount(following).tolist())[1:]:  # type: ignore
        returns[rows] += carry[rows] * returns[rows + 1]
    return returns
