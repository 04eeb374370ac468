"""A QGIS Processing provider with an algorithm for each searching command of leastcost."""

from .provider import Plugin


def classFactory(_interface: object) -> Plugin:
    return Plugin()
