# Whether a game in another process would take any press, as an expression for it to evaluate.
GUARD_IS_QUIET = (
    "scene.live or not console.guard.ignores(console.guard._last_press._replace(held=False))"
)
