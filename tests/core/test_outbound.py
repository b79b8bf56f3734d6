import io

import pytest

from tests.receivers import file_server
from voiceshop.core import outbound
from voiceshop.core.errors import ShopError


def test_our_own_loopback_server_is_refused_until_the_operator_opens_it(settings):
    with file_server() as server:
        server.body = b"12345"
        for url in (server.url, server.url.replace("127.0.0.1", "localhost")):
            with pytest.raises(ShopError, match="private network"):
                outbound.download(url, io.BytesIO(), 10)
        assert server.requests == 0
        settings.PRIVATE_ADDRESSES = ["127.0.0.1"]
        outbound.download(server.url, body := io.BytesIO(), 10)
        assert body.getvalue() == b"12345"
        with pytest.raises(ShopError, match="larger than"):
            outbound.download(server.url, io.BytesIO(), 4)


@pytest.mark.parametrize("url", ["", "feed.csv", "https://"])
def test_only_whole_web_addresses_are_taken(url):
    with pytest.raises(ShopError, match="full address"):
        outbound.resolve(url)
