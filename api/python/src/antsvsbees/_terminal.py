"""Keeps a server's words from steering the terminal."""


def say(text: str) -> None:
    print(printable(text), flush=True)


def printable(text: str) -> str:
    joiners = "\u200c\u200d"  # some names need them
    return "".join(c if c.isprintable() or c in "\n" + joiners else repr(c)[1:-1] for c in text)
