"""Benchmarks. Each module has `add_arguments`, `measure` and `report`."""
