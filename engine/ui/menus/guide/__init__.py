"""The guide to the rules, the classes and the terrain. Its numbers come from the match's data."""

from engine.ui.menus.guide.guide_screen import GuideScreen

__all__ = ["GuideScreen"]
