"""Draws one game of a batch, as text or as a picture."""

import colorsys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._batch import STATUSES, Arrays
from ._error import JSON

_WATER = 2  # in the ground channel


def _tunnels(layout: JSON, arrays: Arrays, game: int) -> list[list[dict[str, int]]]:
    """Returns each place's channels by name."""
    return [
        [dict(zip(layout["channels"], place, strict=True)) for place in tunnel if any(place)]
        for tunnel in arrays.grids[game].transpose(1, 2, 0).tolist()
    ]


def draw_text(layout: JSON, arrays: Arrays, game: int) -> str:
    tunnels = [[_describe(layout, place) for place in tunnel] for tunnel in _tunnels(layout, arrays, game)]
    width = max(len(place) for tunnel in tunnels for place in tunnel)
    food, turn, score, status = arrays.numbers[:, game]
    lines = [f"Turn {turn}, food {food}, score {score}, {STATUSES[status]}"]
    lines += ["QUEEN | " + " | ".join(place.ljust(width) for place in tunnel) + " | HIVE" for tunnel in tunnels]
    return "\n".join(lines) + "\n"


def _describe(layout: JSON, place: dict[str, int]) -> str:
    ants = "/".join(layout["ant_types"][place[layer] - 1] for layer in ("ant_type", "inner_type") if place[layer])
    bees = f"{place['bees']}B:{place['bee_armor']}" if place["bees"] else ""
    return " ".join(filter(None, ("~" if place["ground"] == _WATER else "", ants, bees))) or "."


# Video encoders want sizes that are multiples of 16.
_TILE, _MARGIN, _PIP = 48, 16, 4
_ROCK, _SOIL, _POND = (44, 33, 26), (176, 137, 94), (74, 144, 200)
_FOOD, _BEE, _DARK, _WING = (116, 190, 84), (250, 204, 46), (28, 22, 18), (236, 244, 250)
_QUEEN_BY_STATUS = ((168, 96, 190), _FOOD, (214, 60, 50))


def _oval(x: float, y: float, width: float, height: float) -> NDArray[np.bool_]:
    rows, columns = np.mgrid[:_TILE, :_TILE]
    return np.asarray(((columns - x) / width) ** 2 + ((rows - y) / height) ** 2 <= 1)


_ANT_SHAPE = _oval(9, 31, 6, 5) | _oval(18, 31, 4, 3) | _oval(25, 29, 4, 4)
_SHELTER_SHAPE = _oval(17, 30, 16, 11)
_BEE_SHAPE = _oval(35, 18, 9, 6)
_STRIPES_SHAPE = _BEE_SHAPE & (np.arange(_TILE) % 6 < 2)
_WINGS_SHAPE = _oval(33, 11, 3, 4) | _oval(39, 11, 3, 4)


def draw_picture(layout: JSON, arrays: Arrays, game: int) -> NDArray[np.uint8]:
    """The queen is on the left and the food along the top. Pips count an ant's armor and a place's bees."""
    picture = np.empty((_MARGIN + layout["tunnels"] * _TILE, _MARGIN + layout["length"] * _TILE, 3), np.uint8)
    picture[:] = _ROCK
    food, _, _, status = arrays.numbers[:, game].tolist()
    picture[_MARGIN:, 2 : _MARGIN - 2] = _QUEEN_BY_STATUS[status]
    _draw_pips(picture[6:, _MARGIN:], food, _FOOD)
    for row, tunnel in enumerate(_tunnels(layout, arrays, game)):
        for column, place in enumerate(tunnel):
            tile = picture[_MARGIN + row * _TILE :, _MARGIN + column * _TILE :][:_TILE, :_TILE]
            _draw_place(tile, place, len(layout["ant_types"]))
    return picture


def _draw_place(tile: NDArray[np.uint8], place: dict[str, int], kinds: int) -> None:
    def colour_of(ant_type: int) -> list[float]:
        return [255 * part for part in colorsys.hsv_to_rgb((ant_type - 1) / kinds, 0.9, 0.45 + 0.4 * (ant_type % 2))]

    tile[1:-1, 1:-1] = _POND if place["ground"] == _WATER else _SOIL
    if place["inner_type"]:
        tile[_SHELTER_SHAPE] = colour_of(place["ant_type"])
    if place["ant_type"]:
        tile[_ANT_SHAPE] = colour_of(place["inner_type"] or place["ant_type"])
        _draw_pips(tile[_TILE - 2 - _PIP :, 2:], place["ant_armor"], _DARK)
    if place["bees"]:
        tile[_WINGS_SHAPE], tile[_BEE_SHAPE], tile[_STRIPES_SHAPE] = _WING, _BEE, _DARK
        _draw_pips(tile[2:, 2:], place["bees"], _BEE)


def _draw_pips(area: NDArray[np.uint8], count: int, colour: Any) -> None:
    """Draws as many as fit in a row at the top left."""
    for pip in range(min(count, area.shape[1] // (_PIP + 1))):
        area[:_PIP, pip * (_PIP + 1) :][:, :_PIP] = colour
