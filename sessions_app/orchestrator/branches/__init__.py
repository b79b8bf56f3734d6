"""One module per kind of request, each exporting a `BRANCH`."""
