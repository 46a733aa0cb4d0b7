"""Run inside a new build, it fails if PyInstaller has missed anything that the game imports."""

from importlib import import_module
from pkgutil import walk_packages

for package in "engine", "net":
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        # The learning environment needs packages that a build leaves out.
        if not module.name.startswith("engine.env"):
            import_module(module.name)
