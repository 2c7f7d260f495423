"""Messages that are wrong, or nearly right."""

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.just("type") | st.text(), inner),
    max_leaves=8,
)
ODDITIES = [None, True, False, -1, 0, 1, 2, 41, 999, 10**30, 0.5, "", "K", "W" * 400, "\ud800\n"]
ODDITIES += ["0?", "1Krm", "0R", "step 0 1", "0 step 0 1", "over", "play", "tie-breaker", "rpsls"]
ODDITIES += [[], {}, [True, True], [False, False], {"type": "began", "first": 0}]


def mutated(value, rng):
    """A copy of parsed JSON with one part changed, dropped or repeated."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        copy = value.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        luck = rng.random()
        if luck < 0.05:
            del copy[key]
        elif luck < 0.1 and isinstance(copy, list):
            copy *= 20
        else:
            copy[key] = mutated(copy[key], rng)
        return copy
    alike = [each for each in ODDITIES if type(each) is type(value)]
    return rng.choice(alike if rng.random() < 0.8 else ODDITIES)
