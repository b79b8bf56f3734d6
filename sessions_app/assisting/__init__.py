"""Stands between a turn and the agents: decides what they may see and spend, and checks what they say."""
