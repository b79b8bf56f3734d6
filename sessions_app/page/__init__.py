"""The shop page, its widget and its poster."""
