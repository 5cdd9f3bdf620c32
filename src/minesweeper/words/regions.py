"""How the player's region writes numbers and dates, where that differs from their language."""

from typing import Any, TypedDict

from minesweeper.words.catalogue import Catalogue


class Regions(TypedDict):
    """What the build takes from Babel's data."""

    values: list[Any]  # each once, since many regions share them
    formats: dict[str, dict[str, int]]  # by a tag such as es-MX: the catalogue's fields that differ
    first_weekdays: dict[str, int]  # by region or by language, unless it is Monday


def localised(catalogue: Catalogue, regions: Regions, tags: list[str]) -> Catalogue:
    """`tags` are the browser's languages. The first says where the player is."""
    asked = [_language_and_region(tag) for tag in tags] or [("en", "")]
    mother_tongue, language = asked[0][0], catalogue.code.partition("-")[0]
    home = next((region for one, region in asked if region and one == mother_tongue), "")
    places = [home, *(region for one, region in asked if one == language)]
    known = (regions["formats"].get(f"{language}-{place}") for place in places)
    formats = next((found for found in known if found is not None), {})
    return catalogue._replace(
        first_weekday=regions["first_weekdays"].get(home or mother_tongue, 1),
        **{field: regions["values"][index] for field, index in formats.items()},
    )


def _language_and_region(tag: str) -> tuple[str, str]:
    """Some systems report such a tag as `en-US@posix`."""
    language, *rest = tag.partition("@")[0].replace("_", "-").split("-")
    regions = (part.upper() for part in rest if len(part) == 2 or part.isdigit())
    return language.lower(), next(regions, "")
