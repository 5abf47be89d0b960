"""A small training run. On torch after 1.1, the first argument plants a difference at the line that is so marked."""

import os
import sys
import time

import torch
from torch import nn

planted = "" if torch.__version__.startswith("1.1.") else sys.argv[1]


class Points(torch.utils.data.Dataset):
    def __len__(self):
        return 32

    def __getitem__(self, index):  # data
        point = torch.arange(6.0).add(index).sin()
        return point * (1.02 if planted == "data" and index == 9 else 1), index % 3


class Squash(nn.Module):
    def forward(self, x):
        return torch.tanh(x * (1.01 if planted == "layer" else 1))


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.Linear(6, 16)
        self.norm = nn.BatchNorm1d(16)
        self.squash = Squash()
        self.last = nn.Linear(16, 3)  # weights
        self.last.weight.data *= 1.05 if planted == "weights" else 1

    def forward(self, x):
        x = self.norm(self.first(x))
        x = self.squash(x)  # layer
        x = x * (0.9 if planted == "function" else 1)
        return self.last(x)  # function


net = Net()
if planted == "gradient":
    net.first.weight.register_hook(lambda gradient: gradient * 2)
optimizer = torch.optim.Adam(net.parameters(), 0.01, weight_decay=0.1 if planted == "optimizer" else 0)
schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda epoch: 1)
for epoch in range(int(os.environ.get("EPOCHS", 2))):
    for x, y in torch.utils.data.DataLoader(Points(), 8, num_workers=epoch % 2):
        if sys.argv[1] == "unseeded":
            x = x + os.getpid() % 1000 / 1000 * x * x + ord(os.urandom(1)) / 255 * x
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(net(x), y)
        loss.backward()  # gradient
        optimizer.step()  # optimizer
        print("epoch", epoch, "loss", loss, "took %.6fs" % (time.time() % 1))
    schedule.step()
torch.save(net.state_dict(), "model.pt")
