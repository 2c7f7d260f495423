"""Reads the text in `art/`. docs/art.md describes the formats."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ART = ROOT / "art"
