"""Reads merchants' export files into the catalog."""
