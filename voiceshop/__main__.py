"""`python -m voiceshop` is the `voiceshop` command."""

from voiceshop.cli import main

main()
