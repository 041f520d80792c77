"""Times torch for aggregate.py: warms the named peers up, prints a line, waits for the end of its
input, and prints their microseconds as JSON."""

import json
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from aggregate import DAY_OF_Q1, YEAR_OF_Q6, group_numbers, lineitem, sparse, values
from harness import measure


def q6(t: dict[str, Any]) -> Any:
    day, disc = t["day"], t["disc"]
    in_year = (day >= YEAR_OF_Q6[0]) & (day < YEAR_OF_Q6[1])
    wanted = in_year & (disc >= 5) & (disc <= 7) & (t["qty"] < 2400)
    return torch.where(wanted, t["price"] * disc, 0).sum()


def q1(t: dict[str, Any]) -> Any:
    net = t["price"] * (100 - t["disc"])
    terms = (t["qty"], t["price"], net, net * (100 + t["tax"]), t["disc"], 1)
    masks = [(t["day"] <= DAY_OF_Q1) & (t["k"] == group) for group in range(6)]
    return [torch.where(mask, term, 0).sum() for mask in masks for term in terms]


def dense_sum(keys: Any, x: Any, groups: int) -> Any:
    return torch.zeros(groups, dtype=x.dtype, device=x.device).index_add_(0, keys, x)


def sparse_sum(keys: Any, x: Any) -> Any:
    distinct, numbers = torch.unique(keys, return_inverse=True)
    return dense_sum(numbers, x, len(distinct))


def peer(name: str) -> Callable[[], Any]:
    if name in ("q1", "q6"):
        columns = {name: torch.from_dlpack(column) for name, column in lineitem().items()}
        return partial(torch.compile(q1 if name == "q1" else q6), columns)
    method, groups = name.split()
    numbers, x = group_numbers(int(groups)), torch.from_dlpack(values("int64"))
    if method == "index_add_":
        return partial(dense_sum, torch.from_dlpack(numbers), x, int(groups))
    return partial(sparse_sum, torch.from_dlpack(sparse(numbers)), x)


def main() -> None:
    peers = {name: peer(name) for name in sys.argv[1:]}
    for work in peers.values():
        work()
    torch.cuda.synchronize()
    print("ready", flush=True)
    sys.stdin.read()
    print(json.dumps({name: measure(work, 9) for name, work in peers.items()}), flush=True)


if __name__ == "__main__":
    main()
