"""Many shoppers at once: typed turns, live calls, and what a long run leaves behind."""
