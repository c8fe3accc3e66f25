"""Write, train and compare bots for Ants Vs. SomeBees.

The Gymnasium environments are in `antsvsbees.gym`, which needs the `gym` extra.
"""

from ._client import Client
from ._colony import Colony
from ._error import Error
from ._pieces import Ant, AntType, Bee, Place
from ._play import evaluate, play

__all__ = ["Ant", "AntType", "Bee", "Client", "Colony", "Error", "Place", "evaluate", "play"]
