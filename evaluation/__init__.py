"""Measures the quality of the product."""
