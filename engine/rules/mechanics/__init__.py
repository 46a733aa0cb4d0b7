"""How a match moves on. Each rule writes events in the ledger, and changes nothing itself."""
