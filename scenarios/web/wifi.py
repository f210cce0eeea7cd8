"""The hall's Wi-Fi, as a QR code that a camera can join by."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator
from segno.helpers import make_wifi_data

from scenarios.models import Hall

# The limits of Wi-Fi itself.
NAME_BYTES = 32
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 63

_ONE_LINE = RegexValidator(r"[\x00-\x1f\x7f]", "Leave out tabs and line breaks.", inverse_match=True)


class WifiForm(forms.Form):
    # Not stripped: a space at either end is part of a network's name or password.
    wifi_name = forms.CharField(required=False, strip=False, validators=[_ONE_LINE])
    wifi_password = forms.CharField(required=False, strip=False, validators=[_ONE_LINE])

    def clean(self) -> dict[str, Any]:
        name, password = (self.cleaned_data.get(field, "") for field in self.fields)
        if len(name.encode()) > NAME_BYTES:
            self.add_error(
                "wifi_name", f"A network's name has at most {NAME_BYTES} letters, fewer with accents."
            )
        if password and not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
            self.add_error(
                "wifi_password", f"A Wi-Fi password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
            )
        if password and not name and "wifi_name" not in self.errors:
            self.add_error("wifi_name", "Give the network's name too.")
        return self.cleaned_data


def wifi_code(hall: Hall) -> str:
    """What the QR code says. Blank if the GM has named no network."""
    if not hall.wifi_name:
        return ""
    security = "WPA" if hall.wifi_password else "nopass"
    return str(make_wifi_data(hall.wifi_name, hall.wifi_password or None, security))
