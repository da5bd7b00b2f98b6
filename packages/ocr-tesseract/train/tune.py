"""Trains one of Tesseract's networks further on what lines.ts writes to standard input. docs/ocr.md has the command."""

import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

STEP, ONE = 3, 127
BATCH, BATCHES_A_ROUND = 12, 100
# The old weights move slowly, so that they keep the typefaces that only Tesseract's makers had.
RATES = {'old': 4e-4, 'output': 3e-3}
WARM_UP_STEPS = 60
# Tesseract stores an LSTM's input and then its input, forget and output gates. These are their places in PyTorch's order.
GATES = [1, 2, 0, 3]


def read_matrix(stream, inputs, scales):
    weights = torch.frombuffer(bytearray(stream.read(len(scales) * (inputs + 1))), dtype=torch.int8)
    return weights.view(len(scales), -1) * torch.tensor(scales)[:, None]


def linear(matrix):
    layer = nn.Linear(matrix.shape[1] - 1, len(matrix))
    layer.load_state_dict({'weight': matrix[:, :-1], 'bias': matrix[:, -1]})
    return layer


def lstm(gates):
    matrix, cells = torch.cat([gates[gate] for gate in GATES]), len(gates[0])
    inputs = matrix.shape[1] - 1 - cells
    layer = nn.LSTM(inputs, cells)
    parts = [matrix[:, :inputs], matrix[:, inputs:-1], matrix[:, -1], torch.zeros(len(matrix))]
    layer.load_state_dict(dict(zip(layer.state_dict(), parts)))
    return layer


class Network(nn.Module):
    """The same arithmetic as src/network/network.ts."""

    def __init__(self, stream):
        super().__init__()
        header = json.loads(stream.readline())
        (filters,), *lstms, (output,) = [[read_matrix(stream, **each) for each in layer['matrices']] for layer in header['layers']]
        self.backwards = [layer['backwards'] for layer in header['layers']]
        self.filters = linear(filters)
        self.lstms = nn.ModuleList(map(lstm, lstms))
        self.output = linear(output)
        self.characters = header['characters']

    def forward(self, images):
        kernels = self.filters.weight.view(-1, 1, 3, 3).transpose(2, 3).contiguous(memory_format=torch.channels_last)
        padded = functional.pad(images, (1, 1, 1, 1), value=1).to(memory_format=torch.channels_last)
        features = functional.max_pool2d(functional.conv2d(padded, kernels, self.filters.bias), STEP).tanh()
        lines, channels, rows, steps = features.shape
        columns = features.permute(2, 3, 0, 1).reshape(rows, steps * lines, channels)
        values = self.lstms[0](columns)[0][-1].view(steps, lines, -1)
        for layer, backwards in zip(self.lstms[1:], self.backwards[2:]):
            values = layer(values.flip(0))[0].flip(0) if backwards else layer(values)[0]
        return self.output(values)

    def matrices(self):
        def with_bias(*parts):
            return torch.column_stack(parts).detach()

        def gates(layer):
            whole = with_bias(layer.weight_ih_l0, layer.weight_hh_l0, layer.bias_ih_l0 + layer.bias_hh_l0).chunk(4)
            return [whole[GATES.index(gate)] for gate in range(4)]

        first, last = ([with_bias(layer.weight, layer.bias)] for layer in (self.filters, self.output))
        return [first, *map(gates, self.lstms), last]

    def save(self, path):
        """In the format of src/network/weights.ts."""
        layers, body = [], b''
        for matrices, backwards in zip(self.matrices(), self.backwards):
            layers.append({'matrices': [], 'backwards': backwards})
            for matrix in matrices:
                scales = matrix.abs().amax(1) / ONE
                body += (matrix / scales[:, None]).round().to(torch.int8).numpy().tobytes()
                rounded = [float(f'{scale:.4g}') for scale in scales.tolist()]
                layers[-1]['matrices'].append({'inputs': matrix.shape[1] - 1, 'scales': rounded})
        with open(path, 'wb') as file:
            file.write(json.dumps({'layers': layers, 'characters': self.characters}, separators=',:').encode() + b'\n' + body)


def read_line(stream, characters):
    header = json.loads(stream.readline())
    levels = torch.frombuffer(bytearray(stream.read(header['height'] * header['width'])), dtype=torch.int8)
    return levels.view(1, header['height'], -1), torch.tensor([characters.index(each) for each in header['label']], dtype=torch.long)


def read_batches(stream, characters):
    """Lines of about one width go together, so that little of a batch is padding."""
    lines = sorted((read_line(stream, characters) for _ in range(BATCH * BATCHES_A_ROUND)), key=lambda line: line[0].shape[2])
    return random.sample([lines[at : at + BATCH] for at in range(0, len(lines), BATCH)], BATCHES_A_ROUND)


def loss_of(network, batch):
    # Few different widths let PyTorch reuse the code that it makes for each. The network comes to expect the white.
    width = -(-batch[-1][0].shape[2] // 24) * 24
    images = torch.stack([functional.pad(image, (0, width - image.shape[2]), value=ONE) for image, _ in batch]) / ONE
    odds = network(images)
    labels = [label for _, label in batch]
    steps, lengths = [image.shape[2] // STEP for image, _ in batch], [len(label) for label in labels]
    return functional.ctc_loss(odds.log_softmax(2), torch.cat(labels), steps, lengths, reduction='sum', zero_infinity=True)


def train(stream, path, rounds):
    network = Network(stream)
    old = [*network.filters.parameters(), *network.lstms.parameters()]
    groups = [{'params': old, 'lr': RATES['old']}, {'params': network.output.parameters(), 'lr': RATES['output']}]
    optimizer = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    last = rounds * BATCHES_A_ROUND
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(step / WARM_UP_STEPS, 1, 1.55 - 1.5 * step / last))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99))
    reader = ThreadPoolExecutor(1)
    coming = reader.submit(read_batches, stream, network.characters)
    for done in range(rounds):
        batches, coming = coming.result(), reader.submit(read_batches, stream, network.characters)
        total = characters = 0
        for batch in batches:
            loss = loss_of(network, batch)
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 100)
            optimizer.step()
            schedule.step()
            average.update_parameters(network)
            total, characters = total + loss.item(), characters + sum(len(label) for _, label in batch)
        print(f'Round {done + 1}: a loss of {total / characters:.3f} a character', flush=True)
        average.module.save(path)


if __name__ == '__main__':
    random.seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(sys.stdin.buffer, sys.argv[1], int(sys.argv[2]))
