import torch

import shims


def _logged():
    watched = ("torch-relu-output", "torch-step-before-backward")
    events = [event for event in shims.audit_log() if event["event"] == "fired"]
    return sorted(event["patch"] for event in events if event["patch"] in watched)


def long_run_that_needs_the_patches_late():
    weight = torch.ones(2, requires_grad=True)
    optimizer = torch.optim.SGD([weight], lr=0)
    for _ in range(110):
        torch.relu(weight).sum().backward()
        optimizer.step()
    early = _logged()
    output = torch.relu(weight * weight)
    output += 1
    optimizer.step()
    (gradient,) = torch.autograd.grad(output.sum(), weight)
    return early, _logged(), gradient
