"""A small scenario with a logo."""

from base64 import b64encode, encodebytes
from textwrap import indent

from tests.library.samples import SMALL
from tests.photos import photo

FORD = SMALL.replace("format: 1", "format: 2")
BADGE = photo(60, 40, turned=True, located=True)
HEAD = "data:image/jpeg;base64,"
ADDRESS = HEAD + b64encode(BADGE).decode()
WRAPPED = indent(f"{HEAD}\n{encodebytes(BADGE).decode()}", "    ")
ON_ONE_LINE = f"{FORD}logo: badge\npictures:\n  badge: {ADDRESS}\n"
