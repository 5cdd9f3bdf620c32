"""Commands behind the settings and size panels."""

from minesweeper.app.doors import Json, command
from minesweeper.app.games import new
from minesweeper.app.screen import publish, size_name
from minesweeper.app.state import App
from minesweeper.app.stored.settings import GRADES, HOLD_TIMES, LOOKS, SQUARE_SIZES
from minesweeper.core.errors import InputError
from minesweeper.core.grid import MAX_SIDE
from minesweeper.core.size import PRESETS, Size
from minesweeper.words import say


@command
def current(app: App) -> Json:
    return {
        "values": app.settings._asdict(),
        "choices": {
            "look": LOOKS,
            "grade": GRADES,
            "hold_ms": HOLD_TIMES,
            "square_size": SQUARE_SIZES,
        },
        "hasAds": app.has_ads,
    }


@command
def change(app: App, **changes: object) -> Json:
    app.change_settings(**changes)
    return publish(app)


@command
def sizes(app: App) -> Json:
    presets = [
        {
            "id": name,
            "name": size_name(size),
            "current": name == app.settings.size,
            **size._asdict(),
        }
        for name, size in PRESETS.items()
    ]
    custom = Size.parse(app.settings.custom_size)
    return {"presets": presets, "custom": custom._asdict(), "maxSide": MAX_SIDE}


@command
def custom_size(app: App, **typed: str) -> Json:
    """Start a game from the three numbers as they were typed."""
    numbers = []
    for name in Size._fields:
        try:
            numbers.append(int(typed[name]))
        except ValueError:
            raise InputError(
                say("{name} must be a whole number.", name=say(f"sizes.{name}"))
            ) from None
    return new(app, str(Size(*numbers).playable()))
