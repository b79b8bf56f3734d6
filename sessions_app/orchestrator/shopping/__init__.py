"""What the branches that recommend, compare and describe products have in common."""
