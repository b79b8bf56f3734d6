"""Every feature through every interface, in a shop of usual size and in one of ten times that."""
