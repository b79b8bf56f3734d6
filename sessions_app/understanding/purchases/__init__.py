"""Finds the order that a shopper means: by its number or last digits, its day, its goods or its place in a list."""
