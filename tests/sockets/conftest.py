import pytest

from tests.visiting import Seller, Site


@pytest.fixture(scope="package")
def site(live_shop):
    return Site(live_shop.url)


@pytest.fixture(scope="package")
def seller(live_shop, site):
    return Seller(live_shop, site, "sockets")
