"""Screens what the shop says and writes against word lists and advertising law."""
