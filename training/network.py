"""The convolutional networks of src/scan/network.rs, and how they learn."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

BATCH = 128


class Network(nn.Module):
    def __init__(self, layers: list[tuple[int, int, int, int]], mark_layer: int, outputs: int) -> None:
        """Small digits are also looked for everywhere in the output of `mark_layer`, since they may stand anywhere."""
        super().__init__()
        self.mark_layer = mark_layer
        inputs = [1] + [layer[0] for layer in layers]
        self.convolutions = nn.ModuleList(
            nn.Conv2d(channels, *layer, bias=False) for channels, layer in zip(inputs, layers, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer[0]) for layer in layers)
        self.head = nn.Conv2d(layers[-1][0], outputs + 9, 1)
        self.mark_head = nn.Conv2d(layers[mark_layer][0], 9, 1)

    def forward(self, patches: Tensor) -> Tensor:
        """Logits: its own outputs, and then each of the 9 marks."""
        outputs = [patches]
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            outputs.append(norm(convolution(outputs[-1])).relu())
        logits = self.head(outputs[-1]).flatten(1)
        marks = self.mark_head(outputs[self.mark_layer + 1]).amax((2, 3))
        return torch.cat([logits[:, :-9], logits[:, -9:] + marks], 1)

    def weights(self) -> bytes:
        """For each layer its weights by row, column, input and output, and then its biases, as little-endian floats."""
        pairs = zip(self.convolutions, self.norms, strict=True)
        layers = [nn.utils.fuse_conv_bn_eval(convolution, norm) for convolution, norm in pairs]
        parts = [
            part.detach().numpy().astype("<f4").tobytes()
            for layer in [*layers, self.head, self.mark_head]
            for part in (layer.weight.permute(2, 3, 1, 0), layer.bias)
        ]
        return b"".join(parts)


def fit(
    network: Network,
    patches: Tensor,
    truths: Tensor,
    levels: int,
    loss: Callable[[Tensor, Tensor], Tensor],
    epochs: int,
) -> None:
    """The patches are bytes, with `levels` steps to 1."""
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    batches = len(patches) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: batches * BATCH].split(BATCH):
            gain = torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.15) / levels
            error = loss(network(patches[batch] * gain), truths[batch].float())
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()
