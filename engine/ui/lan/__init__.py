"""The screens of LAN play. They know the network only through `engine.play.lan.interface`."""
