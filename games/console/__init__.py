"""The console that every game runs on, and the only package that imports Pyxel."""
