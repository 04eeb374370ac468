"""The cheapest way across a grid, exactly and very fast: a function for each command of leastcost."""

from . import commands
from .call import LeastcostWarning
from .commands import *  # noqa: F403

# It is not in __all__, where it would take the place of Python's own.
from .commands import open as open
from .inputs import select
from .results import Record, Result
from .runner.errors import InputError, LeastcostError, NoRouteError, TooLargeError

__all__ = [
    "InputError",
    "LeastcostError",
    "LeastcostWarning",
    "NoRouteError",
    "Record",
    "Result",
    "TooLargeError",
    "select",
]
__all__ += commands.__all__
