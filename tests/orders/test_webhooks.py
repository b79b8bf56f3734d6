import base64
import hmac
import json
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from orders import lifecycle, webhooks
from orders.models import Webhook, WebhookDelivery
from tests.orders.shop import HOME, buy, item
from tests.receivers import hook_server, mail_server
from voiceshop.accounts import notifying
from voiceshop.models import StaffChannel, StaffNotice


@pytest.fixture
def receiver(merchant, settings):
    settings.PRIVATE_ADDRESSES = ["127.0.0.1"]
    with hook_server() as server:
        server.hook = Webhook.objects.create(merchant=merchant, url=server.url)
        yield server


def send_due(minutes=0):
    with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
        for delivery in webhooks.due():
            webhooks.deliver(delivery)


def test_each_event_arrives_once_with_a_signature_that_the_receiver_can_check(merchant, customer, receiver):
    order = buy(customer, {item(merchant): 1})
    lifecycle.move(order, "paid", "test")
    send_due()
    send_due(60)
    key = base64.b64decode(receiver.hook.secret.removeprefix("whsec_"))
    for headers, body in receiver.posts:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        assert headers["webhook-signature"] == "v1," + base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
    events = [json.loads(body) for _, body in receiver.posts]
    assert [event["type"] for event in events] == ["order.placed", "order.paid"]
    assert (events[0]["data"]["number"], events[0]["data"]["address"]) == (order.number, HOME)


def test_a_failure_is_tried_again_later_under_the_same_id(merchant, customer, receiver):
    receiver.status = 500
    buy(customer, {item(merchant): 1})
    send_due()
    send_due()
    assert len(receiver.posts) == 1
    receiver.status = 204
    send_due(2)
    assert [headers["webhook-id"] for headers, _ in receiver.posts] == [str(WebhookDelivery.objects.get().pk)] * 2
    assert WebhookDelivery.objects.get().delivered_at


def test_it_is_given_up_after_the_last_retry(merchant, customer, receiver):
    receiver.status = 503
    buy(customer, {item(merchant): 1})
    for attempt in range(10):
        send_due(attempt * 1500)
    assert len(receiver.posts) == len(webhooks.RETRY_MINUTES) + 1
    assert WebhookDelivery.objects.values_list("due_at", "outcome").get() == (None, "HTTP 503")


def test_a_private_address_is_refused_by_default(merchant, customer):
    with hook_server() as server:
        Webhook.objects.create(merchant=merchant, url=server.url)
        buy(customer, {item(merchant): 1})
        send_due()
    assert not server.posts
    assert "private network" in WebhookDelivery.objects.get().outcome


def test_staff_hear_of_a_new_order_without_the_buyers_details(merchant, customer, settings):
    settings.PRIVATE_ADDRESSES = ["127.0.0.1"]
    with mail_server() as server:
        StaffChannel.objects.create(merchant=merchant, address=server.address)
        order = buy(customer, {item(merchant): 1})
        notice = StaffNotice.objects.get()
        notifying.deliver(notice.pk)
    assert order.number in server.messages[0].get_body(["plain", "html"]).get_content()
    assert "100元" in notice.text
    assert HOME["phone"] not in notice.text
