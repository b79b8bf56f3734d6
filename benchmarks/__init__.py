"""Speed measurements, one script for each target."""
