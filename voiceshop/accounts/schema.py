"""Adds to the OpenAPI document what all calls share: tokens and the error format."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {"code": {"type": "string"}, "message": {"type": "string"}},
        }
    },
}
COMPONENTS: dict[str, dict[str, Any]] = {
    "schemas": {"Error": ERROR},
    "securitySchemes": {
        "shopper": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"},
        "merchant": {"type": "http", "scheme": "bearer"},
    },
}


class ShopSchema(AutoSchema):
    @property
    def token_kinds(self) -> tuple[str, ...]:
        return getattr(self.view, "token_kinds", ())

    def get_auth(self) -> list[dict[str, Any]]:
        return [{name: []} if name else {} for name in self.token_kinds]

    def get_tags(self) -> list[str]:
        return ["Merchant" if "merchant" in self.token_kinds else "Shopper" if self.token_kinds else "Health"]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
            operation["responses"]["default"] = {"description": "An error, with a fitting status", "content": content}
        return operation


def add_shared(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    for kind, parts in COMPONENTS.items():
        result["components"].setdefault(kind, {}).update(parts)
    return result
