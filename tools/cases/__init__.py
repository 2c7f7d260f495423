"""Finds, proves and grades the cases of RPS Battle."""
