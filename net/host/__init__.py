"""The side that admits players and puts their commands in order."""
