"""Imports tracking numbers."""

from orders.importing.command import OrderFileCommand
from orders.importing.tracking import import_tracking


class Command(OrderFileCommand):
    help = "Marks orders as shipped, from a table with order numbers and tracking numbers."
    take = staticmethod(import_tracking)
