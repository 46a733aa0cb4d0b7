"""Reading, checking and writing what people type: maps, unit data and squads."""
