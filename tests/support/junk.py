"""Hypothesis strategies for input that nobody meant."""

from hypothesis import strategies as st

text = st.text(st.characters(), max_size=20)
scalars = st.none() | st.booleans() | st.integers(-2, 30) | st.integers() | st.floats() | text
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(text, inner, max_size=4),
    max_leaves=6,
)


@st.composite
def damaged(draw, sound):
    """A JSON value with one part, at any depth, replaced, dropped, repeated or misspelt."""
    if not sound or not isinstance(sound, str | list | dict) or draw(st.integers(0, 9)) == 9:
        return draw(values)
    if isinstance(sound, str):
        start = draw(st.integers(0, len(sound)))
        patch = draw(st.text(sound + "0²٣:-/, K", max_size=4) | text | st.just("9" * 4400))
        return sound[:start] + patch + sound[start + draw(st.integers(0, 3)) :]
    copy = sound.copy()
    key = draw(st.sampled_from(list(sound) if isinstance(sound, dict) else range(len(sound))))
    match draw(st.integers(0, 5)):
        case 4:
            del copy[key]
        case 5 if isinstance(copy, list):
            copy.append(copy[key])
        case 5:
            copy[str(draw(damaged(key)))] = copy[key]
        case _:
            copy[key] = draw(damaged(sound[key]))
    return copy
