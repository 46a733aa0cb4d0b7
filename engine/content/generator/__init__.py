"""Fair, connected maps from a seed. Integers only, so a seed means the same map everywhere."""

from engine.content.generator.generate import MIN_SIZE, any_seed, generate

__all__ = ["MIN_SIZE", "any_seed", "generate"]
