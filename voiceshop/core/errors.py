"""Errors that are meant to be shown to the person who caused them."""


class ShopError(Exception):
    """`code` is stable and machine-readable, `message` is for people, and `details` feed spoken wording."""

    status = 400

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Invalid(ShopError):
    """The input is malformed or past a limit."""


class Unauthenticated(ShopError):
    status = 401


class Forbidden(ShopError):
    status = 403


class NotFound(ShopError):
    """The object is missing or is someone else's; callers cannot tell which."""

    status = 404


class Refused(ShopError):
    """A business rule says no."""

    status = 409


class TooMany(ShopError):
    status = 429


class Unavailable(ShopError):
    """A store, engine or download is out of reach; the message gives the cause and the remedy."""

    status = 503
