"""What is said of a group. Each sentence is whole, so that it can be translated."""

from minesweeper.coach.marks import Group, Limit, Texture
from minesweeper.words import say


def so_it_holds(group: Group) -> str:
    """As a conclusion."""
    count = group.mines
    match group.texture, group.limit:
        case Texture.STRIPED, Limit.EXACTLY:
            return say("So the striped squares hold exactly {mines}.", mines=count)
        case Texture.STRIPED, Limit.AT_LEAST:
            return say("So the striped squares hold at least {mines}.", mines=count)
        case Texture.STRIPED, Limit.AT_MOST:
            return say("So the striped squares hold at most {mines}.", mines=count)
        case Texture.DOTTED, Limit.EXACTLY:
            return say("So the dotted squares hold exactly {mines}.", mines=count)
        case Texture.DOTTED, Limit.AT_LEAST:
            return say("So the dotted squares hold at least {mines}.", mines=count)
        case Texture.DOTTED, Limit.AT_MOST:
            return say("So the dotted squares hold at most {mines}.", mines=count)
        case Texture.WAVY, Limit.EXACTLY:
            return say("So the wavy squares hold exactly {mines}.", mines=count)
        case Texture.WAVY, Limit.AT_LEAST:
            return say("So the wavy squares hold at least {mines}.", mines=count)
    return say("So the wavy squares hold at most {mines}.", mines=count)


def they_hold(groups: list[Group], *, at_least: bool) -> str:
    """As a reason: what the groups take from a number that touches them all."""
    count = sum(group.mines for group in groups)
    if len(groups) > 1:
        if all(group.limit is Limit.EXACTLY for group in groups):
            return say("Together, the bright groups hold exactly {mines}.", mines=count)
        if at_least:
            return say("Together, the bright groups hold at least {mines}.", mines=count)
        return say("Together, the bright groups hold at most {mines}.", mines=count)
    match groups[0].texture, groups[0].limit:
        case Texture.STRIPED, Limit.EXACTLY:
            return say("The striped squares hold exactly {mines}.", mines=count)
        case Texture.STRIPED, Limit.AT_LEAST:
            return say("The striped squares hold at least {mines}.", mines=count)
        case Texture.STRIPED, Limit.AT_MOST:
            return say("The striped squares hold at most {mines}.", mines=count)
        case Texture.DOTTED, Limit.EXACTLY:
            return say("The dotted squares hold exactly {mines}.", mines=count)
        case Texture.DOTTED, Limit.AT_LEAST:
            return say("The dotted squares hold at least {mines}.", mines=count)
        case Texture.DOTTED, Limit.AT_MOST:
            return say("The dotted squares hold at most {mines}.", mines=count)
        case Texture.WAVY, Limit.EXACTLY:
            return say("The wavy squares hold exactly {mines}.", mines=count)
        case Texture.WAVY, Limit.AT_LEAST:
            return say("The wavy squares hold at least {mines}.", mines=count)
    return say("The wavy squares hold at most {mines}.", mines=count)
