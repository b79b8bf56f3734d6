"""Orders placed elsewhere, the courier sheet, and tracking numbers coming back."""
