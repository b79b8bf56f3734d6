"""Model fields for money and for personal data that is encrypted at rest."""

import base64
import hashlib
import hmac
import os
from functools import cache
from typing import TYPE_CHECKING, Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from pydantic_core import from_json, to_json

from voiceshop.core import keys
from voiceshop.core.errors import Unavailable

MONEY: dict[str, Any] = {"max_digits": 12, "decimal_places": 2}
NONCE_BYTES = 12

if TYPE_CHECKING:
    TextField = models.TextField[str | None, Any]
    AnyField = models.Field[Any, Any]
else:
    TextField = models.TextField
    AnyField = models.Field


@cache
def _cipher() -> AESGCM:
    return AESGCM(keys.derive(keys.data_key(), "fields"))


def encrypt(text: str) -> str:
    nonce = os.urandom(NONCE_BYTES)
    return base64.b64encode(nonce + _cipher().encrypt(nonce, text.encode(), None)).decode()


def decrypt(stored: str | bytes) -> str:
    raw = base64.b64decode(stored)
    try:
        return _cipher().decrypt(raw[:NONCE_BYTES], raw[NONCE_BYTES:], None).decode()
    except InvalidTag as error:
        raise Unavailable("wrong_key", "Another key encrypted this data. Restore VOICESHOP_DATA_KEY.") from error


def fingerprint(text: str) -> str:
    """A keyed hash to store beside an encrypted value, so that it can be looked up."""
    return hmac.new(keys.derive(keys.data_key(), "fingerprints"), text.encode(), hashlib.sha256).hexdigest()


class EncryptedText(TextField):
    """Text that the database cannot read or search. The empty string is stored as it is."""

    def from_db_value(self, value: str | None, *_: object) -> str | None:
        return decrypt(value) if value else value

    def get_prep_value(self, value: Any) -> str | None:
        text = super().get_prep_value(value)
        return encrypt(text) if text else text


class EncryptedJson(AnyField):
    """A JSON value that the database cannot read or search."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return from_json(decrypt(value)) if value else None

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else encrypt(to_json(value, fallback=DjangoJSONEncoder().default).decode())
