class BackwardStrategy:
    #: It fixed the order in which gradients are added up, which changes only their rounding.
    sort_sum_gradient = False
