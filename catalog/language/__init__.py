"""What the catalog knows about Chinese and English. Titles mix both, so nothing here asks for a shop's language."""
