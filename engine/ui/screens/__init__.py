"""The menus, and the screens around a battle."""
