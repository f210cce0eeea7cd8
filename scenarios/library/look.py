"""A scenario's own colours. `screens/palette.py` makes them legible."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator


def _six_digits(written: Any) -> str:
    if written == "":
        return ""
    if not (isinstance(written, str) and re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", written.strip())):
        # Without the quotes, YAML takes it for a comment.
        raise ValueError('a colour is written like "#c8102e", and in a file it needs the quotes')
    digits = written.strip().lower()[1:]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


Hex = Annotated[str, BeforeValidator(_six_digits)]
