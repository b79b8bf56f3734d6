"""Products, stock, articles and search."""
