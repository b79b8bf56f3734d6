"""Base views of the HTTP API: they check the token, origin and rate, and run inside the caller's merchant scope."""

from contextlib import ExitStack
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from voiceshop.accounts import limits, tokens
from voiceshop.accounts.origins import check_origin, request_address
from voiceshop.accounts.parsing import MAX_BODY_BYTES
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import ApiToken, Customer, Merchant

# Tokens travel in a header and never in cookies, so any site may ask; `check_origin` decides who is answered.
HEADERS = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
PREFLIGHT = {
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key",
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Max-Age": "3600",
}


def validated(serializer: type[BaseSerializer[Any]], data: Any) -> Any:
    checked = serializer(data=data)
    checked.is_valid(raise_exception=True)
    return checked.validated_data


def bearer(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise tokens.bad_token()
    return token.strip()


class PublicView(APIView):
    """Needs no token."""

    max_body_bytes = MAX_BODY_BYTES
    token_kinds: tuple[str, ...] = ()  # for the OpenAPI document
    merchant: Merchant

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "OPTIONS":
            return HttpResponse(status=204, headers={**HEADERS, **PREFLIGHT})
        self.address = request_address(request)
        with ExitStack() as self._scopes:
            response = super().dispatch(request, *args, **kwargs)
        for name, value in HEADERS.items():
            response[name] = value
        return response

    def token(self) -> str:
        return bearer(self.request.META.get("HTTP_AUTHORIZATION", ""))

    def enter(self, merchant: Merchant) -> None:
        """Confines the rest of the call to this merchant."""
        check_origin(merchant, self.request.META.get("HTTP_ORIGIN"), self.request.META.get("HTTP_HOST", ""))
        self.merchant = merchant
        self._scopes.enter_context(merchant_scope(merchant))


class TokenView(PublicView):
    """Needs a shopper's token, and leaves it to the view to check the claims against the customer and to `enter`."""

    token_kinds = ("shopper",)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        limits.spend("address", self.address)
        self.claims = tokens.read_claims(self.token())
        limits.spend("customer", self.claims.customer_id)


class ShopperView(TokenView):
    customer: Customer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.customer = tokens.customer_of(self.claims)
        self.enter(self.customer.merchant)


class MerchantView(PublicView):
    max_body_bytes = 8 * 2**20
    token_kinds = ("merchant",)
    api_token: ApiToken

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        limits.spend("address", self.address)
        self.api_token = tokens.api_token_of(self.token())
        limits.spend("merchant_api", self.api_token.merchant_id)
        self.enter(self.api_token.merchant)
