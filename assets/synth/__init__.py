"""The source of every sound. `python -m assets.synth` bakes it into assets/sounds."""
