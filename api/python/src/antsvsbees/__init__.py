"""Write, train and compare bots for Ants Vs. SomeBees.

The Gymnasium environments are in `antsvsbees.gym`, which needs the `gym` extra.
"""

from ._ants import (
    AntType,
    BodyguardAnt,
    BushAnt,
    ContainerAnt,
    FireAnt,
    HarvesterAnt,
    HungryAnt,
    LaserAnt,
    LongThrower,
    NinjaAnt,
    ProtectorAnt,
    QueenAnt,
    ScaryThrower,
    ScubaThrower,
    ShortThrower,
    SlowThrower,
    StunThrower,
    TankAnt,
    ThrowerAnt,
    WallAnt,
)
from ._client import Client
from ._colony import AntColony, Colony, GameState
from ._error import Error
from ._insects import Ant, Bee, Boss, Insect, Wasp
from ._places import AntHomeBase, AssaultPlan, Hive, Place, Water
from ._play import evaluate, play

__all__ = [
    "Ant",
    "AntColony",
    "AntHomeBase",
    "AntType",
    "AssaultPlan",
    "Bee",
    "BodyguardAnt",
    "Boss",
    "BushAnt",
    "Client",
    "Colony",
    "ContainerAnt",
    "Error",
    "FireAnt",
    "GameState",
    "HarvesterAnt",
    "Hive",
    "HungryAnt",
    "Insect",
    "LaserAnt",
    "LongThrower",
    "NinjaAnt",
    "Place",
    "ProtectorAnt",
    "QueenAnt",
    "ScaryThrower",
    "ScubaThrower",
    "ShortThrower",
    "SlowThrower",
    "StunThrower",
    "TankAnt",
    "ThrowerAnt",
    "WallAnt",
    "Wasp",
    "Water",
    "evaluate",
    "play",
]
