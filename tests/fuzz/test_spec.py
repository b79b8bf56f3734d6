"""schemathesis on the OpenAPI document of a running shop. FUZZ_EXAMPLES=200 looks harder."""

import re

import pytest
import schemathesis
from django.urls import get_resolver
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.fuzz.conftest import EXAMPLES
from tests.visiting import PATIENCE, Seller

CHECKS = [
    schemathesis.checks.not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [(route, pattern)]


def test_the_document_is_valid_and_describes_every_call_without_a_warning():
    GENERATOR_STATS.reset()
    document = SchemaGenerator().get_schema(public=True)
    validate_schema(document)
    assert not GENERATOR_STATS, GENERATOR_STATS.emit_summary()
    described = {(re.sub("{.*?}", "*", path), method) for path, calls in document["paths"].items() for method in calls}
    served = {
        ("/" + re.sub("<.*?>", "*", route), method)
        for route, pattern in routes(get_resolver().url_patterns)
        for method in ("get", "post", "put", "patch", "delete")
        if route.startswith("api/v1/") and hasattr(pattern.callback.cls, method)
    }
    assert described == served
    assert all(call.get("summary") for calls in document["paths"].values() for call in calls.values())


@pytest.mark.timeout(0 if EXAMPLES > 20 else 300)
def test_no_request_that_fits_or_misfits_the_document_breaks_the_shop(live_shop, site, clean_log):
    seller = Seller(live_shop, site, "fuzzed")
    sku, buyer = seller.offer(1000), seller.customer()
    pending = buyer.act("buy", sku=sku)["pending"]
    # Made-up names would all end in a 404 before they reached anything of interest.
    known = {"session_id": buyer.id, "merchant": seller.slug, "sku": sku, "action_id": pending["action_id"]}
    known["number"] = buyer.insist(pending)["number"]

    def with_known(value):
        if isinstance(value, dict):
            return {name: known[name] if name in known else with_known(part) for name, part in value.items()}
        return [*map(with_known, value)] if isinstance(value, list) else value

    def fuzz(operation):
        token = seller.token if "/merchant/" in operation.path else buyer.token
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases, st.integers(0, 3))
        def check(case, as_generated):
            if as_generated < 3:
                case.body, case.path_parameters = with_known(case.body), with_known(case.path_parameters)
            case.call_and_validate(headers={"Authorization": f"Bearer {token}"}, checks=CHECKS, timeout=PATIENCE)

        check()

    for operation in schemathesis.openapi.from_url(f"{site.url}/api/schema").get_all_operations():
        fuzz(operation.ok())
