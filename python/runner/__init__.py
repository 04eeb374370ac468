"""Runs jobs through `leastcost run`, with the standard library alone.

The build copies this folder into each client, and puts the command line and its schema beside it.
"""
