"""Imports orders that were placed elsewhere."""

from orders.importing.command import OrderFileCommand
from orders.importing.saving import import_orders


class Command(OrderFileCommand):
    help = "Imports orders from CSV, a workbook or Shopify's order export. Importing again updates them."
    take = staticmethod(import_orders)
