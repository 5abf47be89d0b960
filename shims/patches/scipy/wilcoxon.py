from typing import Any, Callable, List

from shims.tables import Call, Meaning, table

# Today's test is exact up to this many pairs. With ties or zeros it permutes, up to fewer.
EXACT_UP_TO, PERMUTES_UP_TO = 50, 13
APIS = ["scipy.stats.wilcoxon(!method)"]


def exact_up_to(pairs: int) -> Callable[..., Any]:
    def wilcoxon(call: Call, x: Any, y: Any = None, *args: Any, **kwargs: Any) -> Any:
        import numpy as np
        from scipy.stats import rankdata

        if len(args) > 3 or kwargs.keys() & {"mode", "method"} or np.ndim(x) != 1 or len(x) > EXACT_UP_TO:
            return call(x, y, *args, **kwargs)
        keyword = "method" if call.release >= (1, 9) else "mode"
        differences = np.asarray(x) if y is None else np.asarray(x) - np.asarray(y)
        count, has_zeros = len(differences), not differences.all()
        has_ties = len(np.unique(abs(differences))) < count
        if count > pairs or has_zeros:
            if count <= PERMUTES_UP_TO or not (has_zeros or has_ties):
                call.fired("scipy.stats.wilcoxon used the normal approximation")
            return call(x, y, *args, **{keyword: "approx"}, **kwargs)
        result = call(x, y, *args, **{keyword: "exact"}, **kwargs)
        if not has_ties:
            return result
        call.fired("scipy.stats.wilcoxon used the exact distribution despite ties")
        alternative = args[2] if len(args) > 2 else kwargs.get("alternative", "two-sided")
        untied = signed_ranks(count, int(rankdata(abs(differences))[differences > 0].sum()))
        return type(result)(result[0], call(untied, alternative=alternative, **{keyword: "exact"})[1])

    return wilcoxon


def signed_ranks(count: int, positive_sum: int) -> List[int]:
    """A sample without ties that has this statistic. Tied ranks used to be truncated to a whole sum."""
    ranks = []
    for rank in range(count, 0, -1):
        ranks.append(rank if rank <= positive_sum else -rank)
        positive_sum -= max(ranks[-1], 0)
    return ranks


# The oldest comes last, so that it is the first to see a call.
table(
    "scipy-wilcoxon-ties",
    "scipy",
    [Meaning("scipy.stats:wilcoxon", exact_up_to(50))],
    changed="1.15",
    summary="`wilcoxon` uses no permutation test for small samples with ties or zeros",
    apis=APIS,
)
table(
    "scipy-wilcoxon-size",
    "scipy",
    [Meaning("scipy.stats:wilcoxon", exact_up_to(25))],
    changed="1.9",
    summary="`wilcoxon` is exact up to 25 pairs, not 50",
    apis=APIS,
)
table(
    "scipy-wilcoxon-approximate",
    "scipy",
    [Meaning("scipy.stats:wilcoxon", exact_up_to(0))],
    changed="1.5",
    summary="`wilcoxon` always uses the normal approximation",
    apis=APIS,
)
