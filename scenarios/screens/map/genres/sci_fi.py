"""Science fiction."""

from dataclasses import replace

from scenarios.screens.map.genres.fantasy import FANTASY

SCI_FI = replace(FANTASY, id="sci-fi")
