"""Times the admin's pages in a large shop."""
