"""The battle screen: giving orders, and the panels around the board."""
