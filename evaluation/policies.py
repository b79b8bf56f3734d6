"""Scores the answers that articles give to shoppers' questions: `python -m evaluation.policies`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from evaluation import scratch
from voiceshop.core.language import LANGUAGES, Language

SETS = ("development", "held_out")


@dataclass(frozen=True)
class Asked:
    question: str
    wanted: str | None  # words that the answer must hold; None if there is no answer
    got: str | None

    @property
    def right(self) -> bool:
        return self.got is None if self.wanted is None else self.wanted in (self.got or "")


def ask(language: Language, name: str) -> Iterator[Asked]:
    """Makes a merchant for the set in the current installation."""
    from catalog.articles import embed_articles, find_answers
    from catalog.articles.loading import Draft, save_articles
    from voiceshop.accounts.merchants import create_merchant

    cases = yaml.safe_load((Path(__file__).parent / "articles" / f"{language}.yaml").read_text(encoding="utf-8"))[name]
    merchant, _ = create_merchant(f"{name}-{language}".replace("_", "-"), language)
    save_articles(merchant, [Draft(title, title, body) for title, body in cases["articles"].items()], "evaluation")
    embed_articles(merchant)
    merchant.refresh_from_db()
    for question, wanted in cases["questions"].items():
        yield Asked(question, wanted, next((answer.excerpt for answer in find_answers(merchant, question)), None))


def main() -> None:
    with scratch.installation():
        print(f"{'set':<16}{'answered':>10}{'declined':>10}")
        for name in SETS:
            for language in LANGUAGES:
                asked = list(ask(language, name))
                groups = [[case.right for case in asked if bool(case.wanted) == kind] for kind in (True, False)]
                print(f"{name + ' ' + language:<16}" + "".join(f"{f'{sum(g)}/{len(g)}':>10}" for g in groups))


if __name__ == "__main__":
    main()
