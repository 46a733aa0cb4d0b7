"""The source of every sound. `python -m assets.synth` bakes assets/sounds and assets/music."""
