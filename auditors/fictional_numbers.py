"""The check that a crafted test call can reach nobody."""

import re

_FICTIONAL = re.compile(r"\+1[0-9]{3}55501[0-9]{2}")


def require_fictional_number(number: str) -> None:
    """Raise ValueError unless the number is in the 555-01XX block, which is set aside for fiction."""
    if not _FICTIONAL.fullmatch(number):
        raise ValueError(
            "the number must be a fictional one: +1, an area code, then 55501 and two digits, as in +12025550147"
        )
