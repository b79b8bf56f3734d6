"""The one process per installation that holds the speech models."""
