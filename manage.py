#!/usr/bin/env python3
"""The `voiceshop` command, for use in a checkout."""

from voiceshop.cli import main

if __name__ == "__main__":
    main()
