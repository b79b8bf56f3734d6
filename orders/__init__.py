"""Quotes, consent, orders and what happens to them."""
