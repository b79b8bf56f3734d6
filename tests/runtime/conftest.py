import httpx
import pytest

from tests.live import Installation, free_port
from tests.runtime.proxy import nginx
from tests.visiting import Seller, Site


@pytest.fixture(scope="package")
def shop(models):
    """As in production: two web processes, an HTTPS address and rate limits. Leave it working."""
    env = {
        "VOICESHOP_PUBLIC_URL": f"https://localhost:{free_port()}",
        "VOICESHOP_METRICS_TOKEN": "scraper",
        "VOICESHOP_RATE_LIMITS": "on",
    }
    with Installation(workers=2, env=env) as shop:
        yield shop


@pytest.fixture(scope="package")
def proxy(shop, tmp_path_factory):
    """A client of the nginx in front of `shop`."""
    url, folder, http_port = shop.env["VOICESHOP_PUBLIC_URL"], tmp_path_factory.mktemp("nginx"), free_port()
    with nginx(folder, https_port=httpx.URL(url).port, http_port=http_port, upstream_ports=[shop.port]) as trust:
        site = Site(url, trust)
        site.folder, site.http_port = folder, http_port
        yield site


@pytest.fixture(scope="package")
def seller(shop, proxy):
    return Seller(shop, proxy, "mugs")


@pytest.fixture
def unstarted():
    installation = Installation()
    yield installation
    installation.remove()
