"""Small phrases that the terminal and the gate share."""


def counted(number: int, noun: str) -> str:
    """`1 call`, `5,000 calls`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
