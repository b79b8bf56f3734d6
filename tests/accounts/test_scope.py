import contextvars

import pytest
from django.db import connection
from django_scopes import ScopeError

from voiceshop.accounts.customers import customer_by_id
from voiceshop.accounts.scope import every_merchant, merchant_scope, staff_scope
from voiceshop.models import Customer, Merchant, User


def test_a_query_without_a_merchant_raises(customer):
    with pytest.raises(ScopeError):
        contextvars.Context().run(lambda: Customer.objects.count())


def test_a_scope_hides_other_merchants(customer, other_merchant):
    with merchant_scope(other_merchant):
        stranger = customer_by_id(other_merchant, "customer-1")
        assert list(Customer.objects.all()) == [stranger]
    assert list(Customer.objects.all()) == [customer]
    with every_merchant():
        assert Customer.objects.count() == 2
        with merchant_scope(other_merchant.pk):
            assert Customer.objects.count() == 1


def test_an_unsaved_merchant_is_not_every_merchant():
    with pytest.raises(ValueError):
        merchant_scope(Merchant())


def test_staff_see_their_own_merchant_and_those_without_one_nothing(customer, other_merchant):
    def count(user):
        with staff_scope(user):
            return Customer.objects.count()

    assert contextvars.Context().run(count, User(merchant=customer.merchant)) == 1
    assert contextvars.Context().run(count, User(merchant=other_merchant)) == 0
    assert contextvars.Context().run(count, User(is_superuser=True)) == 1
    with pytest.raises(ScopeError):
        contextvars.Context().run(count, User())


def test_personal_data_is_encrypted_at_rest(customer):
    customer.address = {"name": "王五", "phone": "13800138000", "address": "幸福路 1 号"}
    customer.save()
    with connection.cursor() as cursor:
        cursor.execute("SELECT row_to_json(c)::text FROM voiceshop_customer c")
        stored = cursor.fetchone()[0]
    assert not any(secret in stored for secret in ("13800138000", "幸福路", "customer-1"))
    customer.refresh_from_db()
    assert (customer.address["phone"], customer.external_id) == ("13800138000", "customer-1")
