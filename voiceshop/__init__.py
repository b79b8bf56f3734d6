"""Voiceshop: a shop assistant that people talk to."""
