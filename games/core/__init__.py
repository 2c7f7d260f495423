"""What every game shares, free of Pyxel: the contract, records, sessions, players and language."""
