from datetime import timedelta

import pytest
import requests
import time_machine
from django.db import connection
from django.utils import timezone

from tests.receivers import mail_server
from voiceshop.accounts import notifying
from voiceshop.accounts.notice_targets import check_address
from voiceshop.core.errors import Invalid
from voiceshop.models import StaffChannel, StaffNotice


@pytest.fixture
def mail(settings):
    settings.PRIVATE_ADDRESSES = ["127.0.0.1"]
    with mail_server() as server:
        yield server


def deliver_all():
    for pk in StaffNotice.objects.values_list("pk", flat=True):
        notifying.deliver(pk)


def test_only_the_shops_own_interested_channels_are_told_once(merchant, other_merchant, mail):
    StaffChannel.objects.create(merchant=merchant, name="a", address=mail.address, on_refund=False)
    notifying.notify_staff(merchant, "order", "新订单 1001")
    notifying.notify_staff(merchant, "refund", "退款")
    notifying.notify_staff(other_merchant, "order", "别家的订单")
    deliver_all()
    deliver_all()
    assert [message.get_content().splitlines()[0] for message in mail.messages] == ["新订单 1001"]
    with connection.cursor() as cursor:
        cursor.execute("SELECT address FROM voiceshop_staffchannel")
        assert "example.com" not in cursor.fetchone()[0]


def test_a_refused_message_is_tried_again_later(merchant, mail, settings):
    settings.SMTP_URL, mail.refusing = mail.url, True
    channel = StaffChannel.objects.create(merchant=merchant, name="a", address="owner@example.com")
    notifying.notify_staff(merchant, "handoff", "hello")
    deliver_all()
    mail.refusing = False
    deliver_all()
    channel.refresh_from_db()
    assert channel.error and not mail.messages
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        deliver_all()
    channel.refresh_from_db()
    assert [message["To"] for message in mail.messages] == ["owner@example.com"]
    assert not channel.error and not StaffNotice.objects.exists()


def test_a_private_mail_server_is_not_contacted(merchant, mail, settings):
    settings.PRIVATE_ADDRESSES = []
    port = mail.server_address[1]
    for address in (mail.address, f"mailto://example.com:{port}?smtp=127.0.0.1&from=a@example.com&to=a@example.com"):
        channel = StaffChannel.objects.create(merchant=merchant, name="a", address=address)
        with pytest.raises(Invalid, match="private"):
            notifying.send(channel, "hello")
    assert not mail.messages


@pytest.mark.parametrize(
    "address",
    ["json://127.0.0.1/", "slack://T1/B2/c3?template=notes.json", "mailto://127.0.0.1?pgppub=key.asc", "a@example.com"],
)
def test_other_addresses_are_refused(address):
    with pytest.raises(Invalid):
        check_address(address)


@pytest.mark.parametrize(
    "address",
    [
        "https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=ab-12",
        "https://oapi.dingtalk.com/robot/send?access_token=ab12",
        "https://open.feishu.cn/open-apis/bot/v2/hook/ab-12",
        "https://hooks.slack.com/services/T1AB/B2CD/ab12",
    ],
)
def test_a_bot_is_posted_to_at_the_pasted_address(merchant, monkeypatch, address):
    sent = []

    def answer(adapter, request, **options):
        sent.append(request)
        response = requests.Response()
        response.status_code, response.request = 200, request
        response._content = b"ok" if "slack" in request.url else b'{"errcode": 0, "code": 0}'
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", answer)
    notifying.send(StaffChannel.objects.create(merchant=merchant, name="a", address=address), "Order 7 <!channel>")
    assert [request.url.rstrip("/") for request in sent] == [address]
    assert "Order 7" in str(sent[0].body) and "<!channel>" not in str(sent[0].body)
