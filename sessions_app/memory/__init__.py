"""What the shop remembers of each customer."""
