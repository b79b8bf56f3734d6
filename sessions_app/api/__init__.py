"""The HTTP API for conversations."""
