#!/usr/bin/env python3
"""Django's usual name for the `megabattle` command."""

from megabattle.cli import main

if __name__ == "__main__":
    main()
