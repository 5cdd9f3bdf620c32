"""`serve`: play the game from an installed package."""

from minesweeper.cli.arguments import Commands, Options, whole_number

DEFAULT_PORT = 8000


def add_commands(commands: Commands) -> None:
    parser = commands.add("serve", _serve, "serve the game to your browser")
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default {DEFAULT_PORT}; 0 takes a free one",
    )


def _serve(options: Options) -> None:
    # The site builder is large, and no other command needs it.
    from minesweeper.site.serve import serve_installed

    serve_installed(options.port)
