"""Who is calling, for which merchant, and what they may do."""
