"""Decides what a turn does, then commits it. It holds no language model."""
