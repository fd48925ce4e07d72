"""Masking and cutting give the same answer however a text is split into parts."""

from hypothesis import given, settings
from hypothesis import strategies as st

from junshi.agents.output import Excerpt
from junshi.model.masking import Mask, MaskedStream

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@seeded
@given(
    st.lists(st.text("a师", min_size=4, max_size=6), max_size=3),
    st.text("a师", max_size=40),
    st.lists(st.integers(0, 120)),
)
def test_a_stream_is_masked_as_the_whole_text_would_be(secrets, text, cuts):
    data, stream = text.encode(), MaskedStream(Mask(secrets))
    edges = sorted({0, len(data), *(cut for cut in cuts if cut < len(data))})
    parts = [data[start:end] for start, end in zip(edges, edges[1:], strict=False)]  # noqa: RUF007
    masked = "".join(map(stream.decode, [*parts, b""]))
    assert masked == Mask(secrets)(text)
    assert not any(secret in masked for secret in secrets)


def test_text_that_cannot_begin_a_secret_is_not_held_back():
    stream = MaskedStream(Mask(["sk-12345"]))
    assert [stream.feed(part) for part in ("Working…", " sk-1", "2345.")] == [
        "Working…",
        " ",
        "***.",
    ]


@seeded
@given(st.lists(st.text("abc", max_size=12)), st.integers(0, 10), st.integers(1, 10))
def test_an_excerpt_keeps_both_ends_and_counts_the_rest(parts, head, tail):
    excerpt, text = Excerpt(head, tail), "".join(parts)
    for part in parts:
        excerpt.add(part)
    cut = len(text) - head - tail
    expected = f"{text[:head]}\n[… {cut} characters were cut here …]\n{text[-tail:]}"
    assert str(excerpt) == (expected if cut > 0 else text)
