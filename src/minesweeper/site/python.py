"""The Python that the site ships: the engine and a trimmed library, compiled by Pyodide."""

import json
import marshal
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from minesweeper.site.needs import find_needs, main_screen_modules
from minesweeper.site.tools import download_wheels, node_package_version, run_node
from minesweeper.site.workspace import HERE, Workspace, digest

STEPS = HERE / "steps"
HOST_ONLY = ("cli", "library", "site", "__main__.py")


class Python(NamedTuple):
    boot: Path  # the zip that Python starts from
    library: Path  # the modules that the page uses
    engine: Path
    first: Path  # the part of those two that the main screen needs
    extras: Path  # micropip, the reader's model, and the modules that only those and numpy use
    detector: Path  # the modules that only chardet uses
    wheels: dict[str, Path]
    page: Path  # JSON: what index.html takes from the engine
    surveys: Path  # JSON: the presets' 3BV tables


def build_python(workspace: Workspace) -> Python:
    wheels = download_wheels(workspace)
    whole = compile_library(workspace, wheels["micropip"])
    numpy, chardet = (compile_wheel(workspace, whole, wheels[n]) for n in ("numpy", "chardet"))
    sources = engine_sources(workspace)
    model = workspace.package / "pictures/model.npz"

    def trial(name: str, doing: str, wheel: Path, packs: list[Path], *parts: str) -> Path:
        """The output of a step that tries these `parts` of the engine beside a compiled wheel."""
        script = f"{name}.py"
        tried = [source for path, source in sources.items() if path.split("/")[1] in parts]

        def run(out: Path) -> None:
            if wheel == numpy:
                with_micropip = [whole / "micropip.pack", *packs]
                run_step(workspace, script, out, whole, with_micropip, install=wheel)
            else:
                run_step(workspace, script, out, whole, packs, given=wheel.parent)

        return workspace.cached(name, digest(wheel.parent.name, STEPS / script, *tried), doing, run)

    def compile_engine(out: Path) -> None:
        write_wheel(out, sources)
        run_step(workspace, "install_engine.py", out, whole, [whole / "micropip.pack"])
        data = {f"/minesweeper.pictures/{model.name}": (False, model.read_bytes())}
        (out / "data.pack").write_bytes(marshal.dumps(data, 2))
        packs = [out / "engine.pack", out / "data.pack"]
        survey = trial("survey", "Surveying the presets", numpy, packs, "survey", "core")
        reader = trial("try_reader", "Trying the reader of pictures", numpy, packs, "pictures")
        detector = trial("try_detector", "Trying chardet", chardet, packs)
        shutil.copy(survey / "surveys.json", out)
        needs = find_needs(sources) | {
            "first": main_screen_modules(sources),
            "for_numpy": imported_in(survey) + imported_in(reader),
            "for_detector": imported_in(detector),
        }
        (out / "needs.json").write_text(json.dumps(needs))
        run_step(workspace, "trim_library.py", out, whole, packs, given=whole)

    steps = [Path(__file__), HERE / "needs.py", *sorted(STEPS.glob("*.py"))]
    key = digest(whole.name, numpy.name, chardet.name, model, *steps, *sources, *sources.values())
    made = workspace.cached("engine", key, "Compiling the engine", compile_engine)
    return Python(
        boot=whole / "boot.zip",
        library=made / "library.pack",
        engine=made / "engine.pack",
        first=made / "first.pack",
        extras=made / "extras.pack",
        detector=made / "detector.pack",
        wheels=wheels | {"numpy": numpy, "chardet": chardet},
        page=made / "page.json",
        surveys=made / "surveys.json",
    )


def compile_library(workspace: Workspace, micropip: Path) -> Path:
    """A folder with the whole library, which the later steps start from."""
    recipe = ("compile_library.py", "packing.py", "sitecustomize.py", "pyodide.mjs")
    version = str(node_package_version(workspace, "pyodide"))
    return workspace.cached(
        "library",
        digest(version, micropip.name, *(STEPS / name for name in recipe)),
        "Compiling Python's library",
        lambda out: run_step(workspace, "compile_library.py", out, given=micropip.parent),
    )


def compile_wheel(workspace: Workspace, whole: Path, wheel: Path) -> Path:
    def compile_it(out: Path) -> None:
        shutil.copy(wheel, out)
        run_step(workspace, "compile_wheel.py", out, whole)

    name = wheel.name.split("-")[0]
    key = digest(whole.name, wheel.name, STEPS / "compile_wheel.py")
    return workspace.cached(name, key, f"Compiling {name}", compile_it) / wheel.name


def imported_in(trial: Path) -> list[str]:
    return (trial / "imported.txt").read_text().split()


def engine_sources(workspace: Workspace) -> dict[str, bytes]:
    paths = (path.relative_to(workspace.package) for path in workspace.package.rglob("*.py"))
    return {
        f"minesweeper/{path.as_posix()}": (workspace.package / path).read_bytes()
        for path in sorted(paths)
        if path.parts[0] not in HOST_ONLY
    }


def write_wheel(folder: Path, sources: dict[str, bytes]) -> None:
    """The page's part of the package. Written here, as an installed copy has no build backend."""
    about = "minesweeper-0.dist-info"
    files = sources | {
        f"{about}/METADATA": b"Metadata-Version: 2.1\nName: minesweeper\nVersion: 0\n",
        f"{about}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with ZipFile(folder / "minesweeper-0-py3-none-any.whl", "w") as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)
        wheel.writestr(f"{about}/RECORD", "".join(f"{name},,\n" for name in files))


def run_step(
    workspace: Workspace,
    script: str,
    out: Path,
    whole: Path | None = None,
    packs: Sequence[Path] = (),
    *,
    given: Path | None = None,
    install: Path | None = None,
) -> None:
    """Run a file of steps/ in Pyodide: the stock one, or else on the `whole` library and `packs`.

    It writes to /out and reads from /given, after micropip has installed the wheel `install`.
    """
    task: dict[str, object] = {
        "script": STEPS / script,
        "boot": whole and whole / "boot.zip",
        "packs": [whole / "library.pack", *packs] if whole else [],
        "install": install,
        "mounts": {"/steps": STEPS, "/out": out} | ({"/given": given} if given else {}),
    }
    run_node(workspace, f"The step {script}", "pyodide.mjs", task)
