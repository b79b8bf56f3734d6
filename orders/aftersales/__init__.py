"""Parcels, refunds and tickets."""
