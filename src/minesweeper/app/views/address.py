"""The settings that an address asks for, which hold for one visit."""

from collections.abc import Callable

from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import CHOICES
from minesweeper.app.session.race_links import bare_query, parameters
from minesweeper.app.stored.settings import LOOKS
from minesweeper.app.views import language
from minesweeper.core.errors import InputError
from minesweeper.core.size import Size
from minesweeper.words import say


def ask_for(app: App, query: str) -> None:
    """A value that is not understood is told of, and the others still hold."""
    kinds = {kind.public_id: kind.id for kind in CHOICES}
    readers: dict[str, Callable[[str], str]] = {
        "size": lambda text: str(Size.parse(text)),
        "kind": lambda text: kinds[_one_of([*kinds], text)],
        "look": lambda text: _one_of([*LOOKS], text),
        "lang": lambda text: _language(app, text),
    }
    for name, text in parameters(bare_query(query)).items():
        if name in readers and text:
            try:
                app.asked["language" if name == "lang" else name] = readers[name](text.lower())
            except InputError as error:
                app.stage.tell(
                    say("The address’s {name} was left out. {cause}", name=f"?{name}=", cause=error)
                )
    app.refresh()


def _one_of(choices: list[str], text: str) -> str:
    if text not in choices:
        listed = ", ".join(choices)
        raise InputError(say("“{text}” is none of these: {list}.", text=text[:40], list=listed))
    return text


def _language(app: App, tag: str) -> str:
    """`pt` takes `pt-BR`, as it does where the page chooses its words before Python is up."""
    codes = [*language.names(app)]
    fitting = (code for code in codes if code.split("-")[0] == tag.split("-")[0])
    return next(fitting, "") or _one_of(codes, tag)
