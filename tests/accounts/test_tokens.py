from dataclasses import replace
from datetime import timedelta

import jwt
import pytest
import time_machine
from django.utils import timezone

from voiceshop.accounts import tokens
from voiceshop.core.errors import Unauthenticated
from voiceshop.models import ApiToken


def test_a_session_token_cannot_prolong_itself_but_a_customers_token_opens_a_whole_session(customer):
    signed_in = tokens.read_claims(tokens.customer_token(customer, timedelta(minutes=10)))
    first = tokens.read_claims(tokens.session_token(customer, signed_in))
    assert (signed_in.is_session, first.is_session) == (False, True)
    assert first.expires_at > timezone.now() + tokens.SESSION_LIFE - timedelta(minutes=1)
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        assert tokens.read_claims(tokens.session_token(customer, first)).expires_at == first.expires_at


def test_a_token_without_an_expiry_or_a_signature_is_refused(customer):
    claims = {"sub": str(customer.pk), "mid": customer.merchant_id, "epoch": customer.token_epoch, "ses": False}
    unsigned = jwt.encode({**claims, "exp": timezone.now() + timedelta(hours=1)}, None, "none")
    for token in (jwt.encode(claims, tokens._key(), "HS256"), unsigned):
        with pytest.raises(Unauthenticated, match="missing, wrong, expired or revoked"):
            tokens.read_claims(token)


def test_a_token_holds_only_at_its_own_merchant_and_while_that_is_open(customer, merchant, other_merchant):
    claims = tokens.read_claims(tokens.customer_token(customer))
    assert tokens.customer_of(claims) == customer
    with pytest.raises(Unauthenticated):
        tokens.customer_of(replace(claims, merchant_id=other_merchant.pk))
    merchant.active = False
    merchant.save()
    with pytest.raises(Unauthenticated):
        tokens.customer_of(claims)


def test_an_api_token_ends_with_its_year_or_when_revoked(merchant):
    token = tokens.issue_api_token(merchant, "warehouse")
    assert tokens.api_token_of(token).name == "warehouse"
    with time_machine.travel(timezone.now() + tokens.API_LIFE), pytest.raises(Unauthenticated):
        tokens.api_token_of(token)
    ApiToken.objects.update(revoked=True)
    for refused in (token, "\ud800"):
        with pytest.raises(Unauthenticated):
            tokens.api_token_of(refused)
