"""The networks that src/nn runs, and their file."""

import json
import struct
from collections.abc import Sequence

import numpy as np
import torch
from parlor import _core
from torch import Tensor, nn


class Network(nn.Module):
    """A multilayer perceptron, with a ReLU after each layer but the last."""

    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__()
        self.weights = nn.ParameterList(
            torch.randn(inputs, outputs) / max(inputs, 1) ** 0.5
            for inputs, outputs in zip(sizes, sizes[1:]))
        self.biases = nn.ParameterList(torch.zeros(outputs) for outputs in sizes[1:])
        with torch.no_grad():
            self.weights[-1] *= 0.1

    def forward(self, values: Tensor) -> Tensor:
        # PyTorch compiles a product for each shape that it meets, so the shapes are kept few.
        rows = len(values)
        values = nn.functional.pad(values, (0, 0, 0, -rows % 128)) if rows % 128 else values
        for layer, (weight, bias) in enumerate(zip(self.weights, self.biases)):
            values = torch.addmm(bias, values.relu() if layer else values, weight)
        return values[:rows].float()


Networks = dict[str, Network]


def to_file(game: str, networks: Networks) -> bytes:
    """The networks in the safetensors format, with the hash of the game's features."""
    header: dict[str, object] = {"__metadata__": {"features": _core.features_hash(game)}}
    data = b""
    for name, network in networks.items():
        for part, tensors in (("weight", network.weights), ("bias", network.biases)):
            for layer, tensor in enumerate(tensors):
                # Rounding leaves no tiny weight, whose products would be slow denormal numbers.
                values = (np.round(tensor.detach().numpy() * 2**14) / 2**14).astype("<f4")
                header[f"{name}.{layer}.{part}"] = {
                    "dtype": "F32", "shape": values.shape,
                    "data_offsets": [len(data), len(data) + values.nbytes]}
                data += values.tobytes()
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)
    return struct.pack("<Q", len(text)) + text + data


def from_file(game: str, file: bytes) -> Networks:
    """Raises a `parlor.Refusal` if the file is damaged, or was trained on other features."""
    _core.Trainee(game, file)
    (length,) = struct.unpack_from("<Q", file)
    tensors = {
        key: torch.tensor(np.frombuffer(file[8 + length:][slice(*entry["data_offsets"])], "<f4")
                          .reshape(entry["shape"]))
        for key, entry in json.loads(file[8:8 + length]).items() if key != "__metadata__"}
    networks = {}
    for name in dict.fromkeys(key.split(".")[0] for key in tensors):
        layers = range(sum(key.startswith(name + ".") for key in tensors) // 2)
        networks[name] = Network([0, 0])
        networks[name].weights = nn.ParameterList(tensors[f"{name}.{i}.weight"] for i in layers)
        networks[name].biases = nn.ParameterList(tensors[f"{name}.{i}.bias"] for i in layers)
    return networks
