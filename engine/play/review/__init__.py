"""Looking back over a match: each side's chances, and the turns on which it swung."""
