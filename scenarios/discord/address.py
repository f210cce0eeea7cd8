"""A webhook's address. Only its number and token are kept, so no address can choose where a request goes."""

import re
from typing import NamedTuple

from scenarios.refusal import Malformed

_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?"
    r"/webhooks/([0-9]{15,24})/([A-Za-z0-9_-]{20,200})/?"
)


class Address(NamedTuple):
    number: str
    token: str


def read(pasted: str) -> Address:
    """Or `Malformed`, which never quotes it: a mistyped address may still hold the secret."""
    if found := _ADDRESS.fullmatch(pasted.strip()):
        return Address(*found.groups())
    if _ADDRESS.match(pasted.strip()):
        raise Malformed("There is something after the webhook’s token. Paste the address as Discord gave it.")
    raise Malformed(
        "That is not a Discord webhook. Paste the whole address, which starts https://discord.com/api/webhooks/."
    )
