"""Seats on flights, sold through the same quotes and orders as goods."""
