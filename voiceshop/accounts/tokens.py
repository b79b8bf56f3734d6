"""Issues and checks shoppers' JWTs and merchants' API tokens."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache

import jwt
from django.conf import settings
from django.utils import timezone

from voiceshop.accounts.scope import every_merchant
from voiceshop.core import keys
from voiceshop.core.errors import Unauthenticated
from voiceshop.models import ApiToken, Customer, Merchant

SESSION_LIFE = timedelta(hours=12)
CUSTOMER_LIFE = timedelta(days=30)
API_LIFE = timedelta(days=365)
API_PREFIX = "vsk_"


@dataclass(frozen=True)
class Claims:
    """What a genuine, unexpired token says. `check` it against the customer's row before trusting it."""

    merchant_id: int
    customer_id: int
    epoch: int
    expires_at: datetime
    is_session: bool

    def check(self, customer: Customer) -> None:
        if customer.pk != self.customer_id or customer.token_epoch != self.epoch:
            raise bad_token()


def bad_token() -> Unauthenticated:
    return Unauthenticated("bad_token", "The token is missing, wrong, expired or revoked.")


@cache
def _key() -> jwt.Key:
    return jwt.Key.load(keys.derive(settings.SECRET_KEY, "shopper tokens"), "HS256")


def _sign(customer: Customer, expires_at: datetime, is_session: bool) -> str:
    claims = {"sub": str(customer.pk), "mid": customer.merchant_id, "epoch": customer.token_epoch, "ses": is_session}
    return jwt.encode({**claims, "exp": expires_at, "jti": secrets.token_urlsafe(6)}, _key(), "HS256")


def customer_token(customer: Customer, life: timedelta = CUSTOMER_LIFE) -> str:
    return _sign(customer, timezone.now() + life, is_session=False)


def session_token(customer: Customer, presented: Claims | None = None) -> str:
    # One session's token can open another, but never outlives itself that way.
    expires_at = presented.expires_at if presented and presented.is_session else timezone.now() + SESSION_LIFE
    return _sign(customer, expires_at, is_session=True)


def read_claims(token: str) -> Claims:
    try:
        claims = jwt.decode(token, _key(), ["HS256"], options={"require": ["exp", "sub"]})
    except (jwt.InvalidTokenError, UnicodeError) as error:
        raise bad_token() from error
    expires_at = datetime.fromtimestamp(claims["exp"], UTC)
    return Claims(claims["mid"], int(claims["sub"]), claims["epoch"], expires_at, claims["ses"])


def customer_of(claims: Claims) -> Customer:
    with every_merchant():
        found = Customer.objects.select_related("merchant").filter(merchant=claims.merchant_id, merchant__active=True)
        customer = found.filter(pk=claims.customer_id).first()
    if customer is None:
        raise bad_token()
    claims.check(customer)
    return customer


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_api_token(merchant: Merchant, name: str = "") -> str:
    token = API_PREFIX + secrets.token_urlsafe(32)
    ApiToken(merchant=merchant, name=name, digest=_digest(token), expires_at=timezone.now() + API_LIFE).save()
    return token


def api_token_of(token: str) -> ApiToken:
    with every_merchant():
        live = ApiToken.objects.select_related("merchant").filter(revoked=False, expires_at__gt=timezone.now())
        found = live.filter(digest=_digest(token)).first()
    if found is None:
        raise bad_token()
    return found
