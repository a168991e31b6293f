"""The players' own listener, for phones and a TV: a separate application in a process of its own.

That process reads the database itself and never writes to it. The few things that a player can change go one at a time
down a pipe to the bridge, so nothing that comes from the network can hold up the GM.
"""
