"""The HTTP calls for addresses and orders."""
