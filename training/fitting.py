"""The loop that fits networks to examples."""

import math
from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn

Loss = Callable[[Tensor], Tensor]


def fast_precision() -> torch.autocast:
    """Multiplies matrices in bfloat16, on a processor that has instructions for it."""
    return torch.autocast("cpu", torch.bfloat16,
                          enabled=torch.cpu._is_avx512_bf16_supported())


def fit(modules: Iterable[nn.Module], loss_of: Loss, examples: Tensor, *, epochs: float,
        batch: int, rate: float, decay: float = 0.01) -> float:
    """Runs AdamW with a rate that rises briefly and then falls to nothing.

    `loss_of` takes some of the numbers in `examples`. Returns the mean loss of the last steps.
    """
    if len(examples) == 0:
        return math.nan
    parameters = [parameter for module in modules for parameter in module.parameters()]
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.99), weight_decay=decay, fused=True)
    steps = math.ceil(epochs * len(examples) / batch)
    waiting = examples[:0]
    losses = []
    for step in range(steps):
        if len(waiting) < batch:
            waiting = examples[torch.randperm(len(examples))]
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 30, 1) * (1 - step / steps)
        with fast_precision():
            loss = loss_of(waiting[:batch])
        waiting = waiting[batch:]
        optimiser.zero_grad()
        loss.backward()  # type: ignore
        optimiser.step()
        losses.append(loss.item())
    last = losses[-max(steps // 10, 1):]
    return sum(last) / len(last)


@torch.no_grad()
def mean_loss(loss_of: Loss, examples: Tensor) -> float:
    parts = examples.split(8192)  # type: ignore
    total: float = sum(loss_of(part).item() * len(part) for part in parts if len(part))
    return total / max(len(examples), 1)
