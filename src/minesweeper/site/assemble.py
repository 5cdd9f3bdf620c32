"""Putting the site together. Every file in assets/ is named after its contents."""

import gzip
import hashlib
import json
from pathlib import Path
from shutil import make_archive
from tempfile import TemporaryDirectory

from minesweeper.site.icons import draw_pictures
from minesweeper.site.languages import add_languages
from minesweeper.site.notices import notices
from minesweeper.site.page import Ads, compact_json, fill, folder_address, head, link_preview
from minesweeper.site.python import Python, build_python
from minesweeper.site.runtime import Runtime, build_runtime
from minesweeper.site.shim import bundle
from minesweeper.site.tools import install_node_packages, run_node
from minesweeper.site.workspace import BuildError, Workspace, digest, locked

HASH_DIGITS = 12
# Git for Windows would change them on the way to the host, and the checksums with them.
KEEP_LINE_ENDINGS = b"* -text\n"
NEEDED_SOON = ("looks/", "shell/run.js")
# Stated here, since a host's or the system's own table may lack them or have them wrong.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Site(dict[str, bytes]):
    """The files of a site, by path."""

    def add(self, name: str, data: bytes) -> str:
        stem, extension = name.rsplit(".", 1)
        path = f"assets/{stem}-{checksum(data)}.{extension}"
        self[path] = data
        return path

    def add_download(self, name: str, data: bytes) -> dict[str, object]:
        """Add a file that the loader fetches, and describe it as web/build-info.js does."""
        return {"url": self.add(name, data), "size": len(data)}

    def add_packed(self, path: Path) -> dict[str, object]:
        # Compressed here, since hosts compress only the types that they know.
        # The result is kept beside its source, in the cache.
        packed = path.with_suffix(".bin")
        with locked(path.with_suffix(".lock")):
            if not packed.exists():
                draft = path.with_suffix(".part")
                draft.write_bytes(gzip.compress(path.read_bytes(), mtime=0))
                draft.replace(packed)
        return self.add_download(packed.name, packed.read_bytes())


def squeezed(workspace: Workspace, path: Path) -> bytes:
    """For the largest file of a first visit, which seldom changes."""
    doing = "Compressing the small runtime"

    def squeeze(out: Path) -> None:
        run_node(workspace, doing, "squeeze.mjs", {"source": path, "out": out / "small.bin"})

    return (workspace.cached("squeezed", digest(path), doing, squeeze) / "small.bin").read_bytes()


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:HASH_DIGITS]


def build_site(workspace: Workspace, out: Path, ads: Ads = Ads(), url: str = "") -> None:  # noqa: B008
    """`url` is where the site will be, if that is known."""
    ads.check()
    url = folder_address(url)
    check_destination(out)
    install_node_packages(workspace)
    site = assemble(workspace, build_python(workspace), ads, url)
    with locked(workspace.cache / "write.lock"):
        write(site, out)


def build_zip(workspace: Workspace, file: Path, ads: Ads = Ads(), url: str = "") -> None:  # noqa: B008
    """The site's files at the top of a ZIP, as hosts that take one expect."""
    if file.suffix != ".zip":
        raise BuildError(f"The name must end in .zip, and {file.name} does not.")
    with TemporaryDirectory() as folder:
        build_site(workspace, Path(folder), ads, url)
        make_archive(str(file.resolve().with_suffix("")), "zip", folder)


def assemble(workspace: Workspace, python: Python, ads: Ads, url: str) -> Site:
    shim = bundle(workspace, with_google=ads.provider == "google")
    site = Site({f"assets/{name}": data for name, data in shim.files.items()})
    built = {source: f"assets/{name}" for source, name in shim.built_from.items()}
    pictures = draw_pictures(workspace)
    preview = pictures.pop("preview.png")
    icons = {name: site.add(name, data) for name, data in pictures.items()}
    site["manifest.webmanifest"] = manifest(workspace, icons)
    site["licences.txt"] = notices(python.wheels).encode()
    pyodide = build_runtime(workspace)
    runtime = add_runtime(site, pyodide, python)

    languages = add_languages(workspace, site.add)

    runtime["detector"] = add_wheel(site, python.wheels["chardet"], python.detector)
    essential = set(site)
    extras = add_wheel(site, python.wheels["numpy"], python.extras)
    info: dict[str, object] = {
        "panelsCss": built["styles/panels.css"],
        "worker": built["engine/worker.js"],
        "ads": {name: value for name, value in ads._asdict().items() if value},
        "runtime": runtime,
        "extras": extras,
        "languages": languages,
        "surveys": json.loads(python.surveys.read_bytes()),
    }
    checksums = {path: checksum(data) for path, data in sorted(site.items())}
    template = (workspace.root / "web/index.html").read_text("utf-8")
    worker = (workspace.root / "service-worker.js").read_text("utf-8")
    engine = json.loads(python.page.read_bytes())
    scripts = [f"assets/{name}" for name in shim.needed_by("main.js")]
    # What comes after the checksums is not kept for offline play.
    about = link_preview(engine["words"], url + site.add("preview.png", preview))
    runtime["small"] = {
        "wasm": site.add_download("small.bin", squeezed(workspace, pyodide.small)),
        "packs": [site.add_packed(python.first)],
    }
    site[".gitattributes"] = KEEP_LINE_ENDINGS

    def page(*preloads: str) -> str:
        tags = head(ads, info, built["styles/page.css"], [*scripts, *preloads], icons)
        return fill(template, {"head": tags + about, "boot": engine["boot"]}, engine["words"])

    # From the cache these cost no bandwidth, so the service worker's page asks for them at once.
    soon = shim.needed_by(*(source for source in built if source.startswith(NEEDED_SOON)))
    early = [f"assets/{name}" for name in soon] + sorted(filter(is_pyodide_script, site))
    early = [path for path in early if path not in scripts]
    info["id"] = digest(page(*early), worker, compact_json(checksums))
    contents = {
        "id": info["id"],
        "page": page(*early),
        "checksums": checksums,
        "types": TYPES,
        "extras": sorted(set(checksums) - essential),
    }
    # These two come last, so that they never name a file that is not written yet.
    site["index.html"] = page().encode()
    site["service-worker.js"] = f"const BUILD = {compact_json(contents)};\n{worker}".encode()
    return site


def is_pyodide_script(path: str) -> bool:
    return path.startswith("assets/pyodide-") and path.endswith(".js")


def add_runtime(site: Site, pyodide: Runtime, python: Python) -> dict[str, object]:
    return {
        # Named .js, as many hosts do not know the type of .mjs.
        "loader": site.add_download("pyodide.js", pyodide.loader.read_bytes()),
        "glue": site.add_download("pyodide-asm.js", pyodide.glue.read_bytes()),
        "boot": site.add_packed(python.boot),
        "platform": pyodide.platform,
        "whole": {
            "wasm": site.add_download("pyodide.wasm", pyodide.whole.read_bytes()),
            "packs": [site.add_packed(python.library), site.add_packed(python.engine)],
        },
    }


def add_wheel(site: Site, wheel: Path, pack: Path) -> dict[str, object]:
    """A package for the worker, and the pack of the modules that only it needs."""
    download = site.add_download(f"{wheel.name.split('-')[0]}.whl", wheel.read_bytes())
    return {"pack": site.add_packed(pack), "wheel": download | {"name": wheel.name}}


def manifest(workspace: Workspace, icons: dict[str, str]) -> bytes:
    about = json.loads((workspace.root / "manifest.webmanifest").read_bytes())
    for icon in about["icons"]:
        icon["src"] = icons[icon["src"]]
    return compact_json(about).encode()


def check_destination(out: Path) -> None:
    """Writing removes stale files, so refuse a folder whose files may be someone else's."""
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder.")
    occupied = (out / "index.html").exists() or (out / "assets").exists()
    if occupied and not any(out.glob("assets/pyodide-*.wasm")):
        raise BuildError(f"{out} holds another site: choose an empty folder.")


def write(site: Site, out: Path) -> None:
    (out / "assets").mkdir(parents=True, exist_ok=True)
    for path, data in site.items():
        target = out / path
        if not target.exists() or target.read_bytes() != data:
            draft = target.with_name(f"{target.name}.part")
            draft.write_bytes(data)
            draft.replace(target)
    for found in (out / "assets").iterdir():
        if found.is_file() and f"assets/{found.name}" not in site:
            found.unlink()
