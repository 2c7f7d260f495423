"""Build steps, screenshots and benchmarks. Nothing here ships."""
