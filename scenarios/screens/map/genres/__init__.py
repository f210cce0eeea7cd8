"""What each genre draws in its own way. Its drawings are in templates/genres/, under its id."""

from scenarios.screens.map.genres.facts import Facts
from scenarios.screens.map.genres.fantasy import FANTASY
from scenarios.screens.map.genres.modern import MODERN
from scenarios.screens.map.genres.sci_fi import SCI_FI

GENRES: dict[str, Facts] = {genre.id: genre for genre in (FANTASY, MODERN, SCI_FI)}
