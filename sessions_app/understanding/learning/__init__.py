"""Learns topics from the example files, and keeps what it has learnt."""
