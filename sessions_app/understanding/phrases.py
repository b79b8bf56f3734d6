"""Spells out the phrases that a line of a rule file stands for."""

import re

_CHOICE = re.compile(r"\(([^()]*)\)")


def expand(line: str) -> list[str]:
    """ "(please|) go (on|ahead)" is four phrases."""
    choice = _CHOICE.search(line)
    if choice is None:
        return [" ".join(line.split())]
    head, tail = line[: choice.start()], line[choice.end() :]
    return [phrase for option in choice[1].split("|") for phrase in expand(head + option + tail)]


def listed(block: str) -> list[str]:
    """The phrases of a block whose entries are parted by commas or line breaks."""
    return [phrase for line in re.split("[,\n]", block) for phrase in expand(line) if phrase]
