"""The Second World War and after."""

from dataclasses import replace

from scenarios.screens.map.genres.fantasy import FANTASY

MODERN = replace(FANTASY, id="modern")
