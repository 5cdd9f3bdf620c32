"""Seeds up to Expert's density keep their fields. The digests were made at commit 5bf0fba."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields.daily import daily_field
from minesweeper.fields.no_guess import Grade, generate

# The size, the grade asked for, how many seeds, and the digest.
SEEDED = [
    ("small", None, 40, "33f11da4cbd96ba4"),
    ("medium", None, 40, "b75c314bd097eff5"),
    ("large", None, 40, "6231deb46b8a9845"),
    ("intermediate", None, 40, "6a95ace72d1adcd4"),
    ("expert", None, 40, "d5d2083e4138afe6"),
    ("small", Grade.DEEP, 5, "49d5529affbc6719"),
    ("large", Grade.SINGLE, 5, "99dd549ddf4d1d73"),
    ("expert", Grade.PAIRS, 5, "8eb798fb9b661ff9"),
    # The most mines that Expert's density allows.
    ("9x9/16", None, 20, "067efdc8086802e0"),
    ("30x20/123", None, 10, "68b876f2a0500633"),
    ("100x100/2062", None, 1, "ce4e8dc7d7dfe074"),
    # Redrawing runs out of steps on these, so they are repaired.
    ("100x2/30", None, 2, "8bf076075a3e1c35"),
    ("60x60/742", Grade.SINGLE, 1, "b212a57b8517f672"),
]


def digest(things):
    return sha256(repr(things).encode()).hexdigest()[:16]


def seeded_digest(name, grade, seeds):
    size, made = Size.parse(name), []
    for rng in map(Rng, range(seeds)):
        start = size.grid.square(rng.below(size.width), rng.below(size.height))
        field, found = generate(size, start, rng, grade)
        # The caller goes on with the same stream, so where it was left counts too.
        made.append((field.rows(), field.start, found.value, rng.next()))
    return digest(made)


@pytest.mark.parametrize(("size", "grade", "seeds", "known"), SEEDED)
def test_seeded_fields_up_to_experts_density_never_change(size, grade, seeds, known):
    assert seeded_digest(size, grade, seeds) == known


def test_dailies_across_a_century_never_change():
    days = (date(2000, 1, 1) + timedelta(days) for days in range(0, 36_500, 100))
    assert (
        digest([(field.rows(), field.start) for field in map(daily_field, days)])
        == "030a889a62fd6381"
    )
