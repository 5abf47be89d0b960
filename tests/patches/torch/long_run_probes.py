import torch

import shims


def _logged():
    watched = ("torch-relu-output", "torch-step-before-backward")
    events = [event for event in shims.audit_log() if event["event"] == "fired"]
    return [event["detail"].split(":")[0] for event in events if event["patch"] in watched]


def long_run_that_needs_the_patches_late():
    weight = torch.ones(2, requires_grad=True)
    optimizer, counts = torch.optim.SGD([weight], lr=0), []
    for _ in range(110):
        torch.relu(weight).sum().backward()
        optimizer.step()
        counts.append(len(_logged()))
    output = torch.relu(weight * weight)
    output += 1
    optimizer.step()
    return [counts[90], _logged(), torch.autograd.grad(output.sum(), weight)[0].tolist()]
