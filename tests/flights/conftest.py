from datetime import timedelta

import pytest

from catalog.models import Item
from orders import actions
from orders.flights import booking, documents, searching
from orders.flights.importing import import_flights
from orders.quoting import Caller
from voiceshop.accounts.customers import customer_by_id

ID_CARD = "110101199003074514"
HEADER = "number,airline,origin,destination,weekdays,departs,arrives,cabin,price,tax,seats,change_fee,cancel_fee\n"
TIMETABLE = f"""{HEADER}CA1,国航,PEK,SHA,daily,08:00,10:10,economy,800,70,3,100,200
MU2,东航,PKX,PVG,daily,15:00,17:10,economy,1000,70,3,50,80
HU3,海航,PEK,SHA,daily,20:00,22:10,economy,500,70,1,no,no
CZ4,南航,PEK,CAN,daily,09:00,12:10,economy,900,70,3,100,200
"""


class Airline:
    """The shop's schedule, and what its customers do with it."""

    def __init__(self, merchant):
        self.merchant, self.day = merchant, searching.today(merchant) + timedelta(2)
        import_flights(merchant, TIMETABLE.encode(), "test", days=4)

    def sku(self, number):
        return Item.objects.get(sku__startswith=f"{number}-{self.day:%Y%m%d}").sku

    def stock(self, *numbers):
        return [Item.objects.get(sku=self.sku(number)).stock for number in numbers]

    def caller(self, name="ann", channel=""):
        return Caller(customer_by_id(self.merchant, name), channel or name)

    def propose(self, caller, number="CA1", numbers=(ID_CARD,)):
        quote = booking.hold(caller, self.sku(number), len(numbers))
        people = documents.travellers([("张三", document) for document in numbers])
        return actions.propose(caller, booking.proposal(caller, quote.pk, people))

    def book(self, caller, number="CA1", numbers=(ID_CARD,)):
        done = actions.confirm(caller, self.propose(caller, number, numbers).pk)
        return booking.find(caller.customer, done.result["order"]["number"])


@pytest.fixture
def airline(merchant):
    return Airline(merchant)
