"""Turns the address that a merchant pasted into an Apprise target, refusing all but email and four kinds of bot.

Apprise's own addresses can name files and other hosts, so a merchant's text never reaches it unchecked.
"""

import re
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from django.conf import settings
from django.utils.translation import gettext as _

from voiceshop.core import outbound
from voiceshop.core.errors import Invalid

# Each bot's host is fixed in Apprise; only its token comes from the merchant.
_BOTS = {
    r"https://qyapi\.weixin\.qq\.com/cgi-bin/webhook/send\?key=([\w-]+)": r"wecombot://\1",
    r"https://oapi\.dingtalk\.com/robot/send\?access_token=(\w+)": r"dingtalk://\1",
    r"https://oapi\.dingtalk\.com/robot/send\?access_token=(\w+)&secret=(\w+)": r"dingtalk://\1?secret=\2",
    r"https://open\.feishu\.cn/open-apis/bot/v2/hook/([\w-]+)/?": r"feishu://\1",
    r"https://hooks\.slack\.com/services/(\w+/\w+/\w+)/?": r"slack://\1",
    r"((?:wecombot|feishu)://[\w-]+|dingtalk://(?:\w+@)?\w+|slack://\w+/\w+/\w+)/?": r"\1",
}
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_MAIL_SERVER = re.compile(r"(mailtos?://[\w.~%:@+-]+)/?(?:\?(\S*))?", re.ASCII)
_MAIL_OPTIONS = {"to", "from", "smtp", "mode", "user", "pass"}


def _load(url: str) -> Any:
    # Imported late: only the worker and one admin form need it.
    from apprise import Apprise, AppriseAsset

    target = Apprise.instantiate(
        url, asset=AppriseAsset(app_id="Voiceshop", app_desc="Voiceshop", http_redirects=False)
    )
    if target is None:
        raise Invalid("bad_address", _("This address is incomplete. Copy it again from where it was made."))
    return target


def _own_mail_server(base: str, query: str) -> Any:
    options = dict(parse_qsl(query))
    if options.keys() - _MAIL_OPTIONS:
        raise Invalid("bad_address", _("A mail address takes only: %s.") % ", ".join(sorted(_MAIL_OPTIONS)))
    target = _load(f"{base}?{urlencode({**options, 'format': 'text'}, quote_via=quote)}")
    if not re.fullmatch(r"[\w.-]+", target.smtp_host, re.ASCII):
        raise Invalid("bad_address", _("This address is incomplete. Copy it again from where it was made."))
    checked = outbound.resolve(f"http://{target.smtp_host}")
    # With TLS the name has to stay, and its certificate is what stops it from leading elsewhere after the check.
    if target.secure_mode == "insecure":
        target.smtp_host = checked
    return target


def check_address(address: str) -> Any:
    """The Apprise target, or `Invalid`; `Unavailable` when a mail server's name cannot be looked up."""
    address = address.strip()
    for pattern, url in _BOTS.items():
        if match := re.fullmatch(pattern, address, re.ASCII):
            return _load(match.expand(url))
    if match := _MAIL_SERVER.fullmatch(address):
        return _own_mail_server(match[1], match[2] or "")
    if not _EMAIL.fullmatch(address):
        raise Invalid("bad_address", _("Give an email address, or a WeCom, DingTalk, Feishu or Slack bot's address."))
    if not settings.SMTP_URL:
        example = f"mailtos://USER:PASSWORD@example.com?smtp=mail.example.com&to={address}"
        raise Invalid("no_mail_server", _("No mail server is set up here. Name your own, like this: %s") % example)
    return _load(f"{settings.SMTP_URL}{'&' if '?' in settings.SMTP_URL else '?'}format=text&to={quote(address)}")
