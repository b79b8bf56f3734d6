"""What every embedding provider offers."""

from collections.abc import Sequence
from typing import Protocol

from voiceshop.engines.inference import Floats


class Embedder(Protocol):
    """Turns texts into unit vectors, a row each. Calls block, and are safe from any thread."""

    @property
    def name(self) -> str:
        """Stored beside each vector: only vectors of one name can be compared."""

    @property
    def dimensions(self) -> int: ...

    def queries(self, texts: Sequence[str]) -> Floats: ...

    def documents(self, texts: Sequence[str]) -> Floats: ...
