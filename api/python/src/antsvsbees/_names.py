"""Compares players' names as the server does."""

from unicodedata import normalize

_NON_JOINER, _JOINER = "\u200c", "\u200d"

# Letters that can also be spelled with a joiner: Malayalam's chillus, Bengali's khanda ta and Marathi's eyelash ra.
_WHOLE_LETTERS = {"ണ്": "ൺ", "ന്": "ൻ", "ര്": "ർ", "ല്": "ൽ", "ള്": "ൾ", "ക്": "ൿ", "ত্": "ৎ", "र्": "ऱ्"}


def name_key(name: str) -> str:
    """Returns the form under which names that differ only in case, normalisation or joiners are equal."""
    for spelled, letter in _WHOLE_LETTERS.items():
        name = name.replace(spelled + _JOINER, letter)
    name = name.strip().replace(_JOINER, "").replace(_NON_JOINER, "")
    return normalize("NFKC", normalize("NFKD", name).casefold())
