"""Choosing the rules, the map and the commanders: what a skirmish and a LAN lobby share."""
