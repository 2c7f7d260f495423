"""Cinco Dados: the five-dice score-card game, with an exact coach."""
