"""Geometry with no game in it: positions, planes, bitboards, routes, range and sight."""
