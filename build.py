"""Build the static site, serve it, test it or measure it."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def parser() -> argparse.ArgumentParser:
    def add_site_options(command: argparse.ArgumentParser) -> None:
        command.add_argument("--out", type=Path, metavar="PATH", help="where to write it")
        command.add_argument(
            "--ads", choices=("house", "google", "none"), help="what is shown before an undo"
        )
        command.add_argument("--ad-client", metavar="ca-pub-ID", help="your Google publisher id")
        command.add_argument("--url", metavar="ADDRESS", help="where it will be, for link previews")

    top = argparse.ArgumentParser(description=__doc__, epilog="With no command, writes dist/.")
    add_site_options(top)
    top.set_defaults(ads="house", url="")
    commands = top.add_subparsers(dest="command")
    serve = commands.add_parser(
        "serve", help="build, and serve on this computer", argument_default=argparse.SUPPRESS
    )
    serve.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    add_site_options(serve)
    packed = commands.add_parser(
        "zip", help="write the site as minesweeper.zip", argument_default=argparse.SUPPRESS
    )
    add_site_options(packed)
    commands.add_parser("check", help="run the linters and type checkers alone")
    commands.add_parser("upgrade", help="remake the small runtime, after changing Pyodide")
    words = commands.add_parser("words", help="bring the PO files in line with the code")
    words.add_argument("codes", nargs="*", metavar="CODE", help="a language to add, such as fr")
    test = commands.add_parser("test", help="run the linters, type checkers and tests")
    test.add_argument("--other-browsers", action="store_true", help="also Firefox and WebKitGTK")
    bench = commands.add_parser("bench", help="run the benchmarks")
    bench.add_argument("names", nargs="*", metavar="NAME", help="a module of tests/bench")
    return top


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Python {sys.version.split()[0]} is too old: install 3.11 or later.")
    options = parser().parse_args()
    sys.path.insert(0, str(ROOT / "src"))
    from minesweeper.site import assemble, develop, page, serve
    from minesweeper.site.workspace import BuildError, Workspace

    workspace = Workspace.locate()
    ads = page.Ads(options.ads, options.ad_client)
    options.out = options.out or ROOT / ("minesweeper.zip" if options.command == "zip" else "dist")
    try:
        if options.command == "test":
            return develop.run_tests(workspace, other_browsers=options.other_browsers)
        if options.command == "check":
            return develop.run_checks(workspace)
        if options.command == "words":
            return develop.run_module(workspace, "minesweeper.site.translating", *options.codes)
        if options.command == "upgrade":
            return develop.run_module(workspace, "tests.upgrade")
        if options.command == "bench":
            return develop.run_module(workspace, "tests.bench", *options.names)
        if options.command == "serve":
            serve.serve(workspace, options.out, options.port, ads)
        else:
            build = assemble.build_zip if options.command == "zip" else assemble.build_site
            build(workspace, options.out, ads, options.url)
            print(f"The site is in {options.out}")
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
