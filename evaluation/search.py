"""Scores product search on public data, through the HTTP API: `python -m evaluation.search DATA_FOLDER`."""

import argparse
import json
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any
from urllib.parse import urlencode

from evaluation import scratch

Case = Mapping[str, Any]


def in_top_three(case: Case, skus: Sequence[str]) -> float:
    return float(case["sku"] in skus[:3])


def ndcg(case: Case, skus: Sequence[str]) -> float:
    """At 10. The gain is the rating less 1, and nothing for a product that was not rated."""

    def gain(ratings: Sequence[float]) -> float:
        return sum((rating - 1) / math.log2(rank + 2) for rank, rating in enumerate(ratings[:10]))

    ideal = gain(sorted(case["relevance"].values(), reverse=True))
    return gain([case["relevance"].get(sku, 1) for sku in skus]) / ideal if ideal else 0.0


SETS: dict[str, tuple[str, str, Callable[[Case, Sequence[str]], float]]] = {
    "taobao": ("zh", "target in the top 3", in_top_three),
    "homedepot": ("en", "nDCG@10", ndcg),
}


def cases(folder: Path, name: str) -> list[Case]:
    lines = (folder / "search" / f"{name}_queries.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def score(folder: Path, name: str) -> float:
    """Imports the set's catalog into a merchant of the same name, in the current installation."""
    from evaluation import shop

    language, _, measure = SETS[name]
    shop.command("create_merchant", name, "--language", language)
    shop.command("import_catalog", folder / "search" / f"{name}_catalog.csv", "--merchant", name, "--wait")
    token = shop.Shopper(name).session["token"]

    def found(case: Case) -> list[str]:
        _, body = shop.call("GET", "/products/search?" + urlencode({"q": case["query"], "limit": 10}), token)
        return [card["sku"] for card in body["products"]]

    return mean(measure(case, found(case)) for case in cases(folder, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds search/taobao_* and search/homedepot_*")
    parser.add_argument("--only", choices=SETS)
    arguments = parser.parse_args()
    with scratch.installation():
        print(f"{'set':<12}{'queries':>8}  {'measure':<22}{'score':>6}")
        for name in [arguments.only] if arguments.only else SETS:
            count, result = len(cases(arguments.data, name)), score(arguments.data, name)
            print(f"{name:<12}{count:>8}  {SETS[name][1]:<22}{result:>6.3f}", flush=True)


if __name__ == "__main__":
    main()
