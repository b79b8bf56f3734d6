import asyncio

import pytest

from tests.stand_ins import serving
from voiceshop.engines import embedding
from voiceshop.engines.breaker import breaker


@pytest.fixture
def provider():
    with serving() as stand_in:
        yield stand_in
    breaker.cache_clear()
    embedding.embedder.cache_clear()


@pytest.fixture
def configure(monkeypatch):
    def set_variables(variables=None, **more):
        for name, value in {**(variables or {}), **more}.items():
            monkeypatch.setenv(name, value)
        embedding.embedder.cache_clear()

    return set_variables


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)
