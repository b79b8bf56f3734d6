"""Conversations: understanding, deciding, speaking and the interfaces that carry them."""
