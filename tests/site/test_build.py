import json
import os
import re
import socket
import struct
import subprocess
import sys

import pytest

from minesweeper.site import tools
from minesweeper.site.assemble import build_site
from minesweeper.site.page import Ads, fill
from minesweeper.site.workspace import BuildError
from tests.pyodide import WORKSPACE
from tests.site.variants import files_of

# A name for a vocabulary, and the link that a player may follow to another game's analyser.
NOT_REQUESTS = {b"www.w3.org", b"llamasweeper.com"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    build_site(WORKSPACE, out)
    return files_of(out)


def hosts_in(files):
    code = [data for path, data in files.items() if path.endswith((".js", ".html", ".css"))]
    return {host for data in code for host in re.findall(rb"https?://([\w.-]+)", data)}


def policy_of(files):
    return re.search(r'Security-Policy" content="([^"]*)', files["index.html"].decode())[1]


def build_py(*arguments, **environment):
    command = [sys.executable, WORKSPACE.root / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_default_build_names_and_permits_no_third_party(built):
    assert hosts_in(built) <= NOT_REQUESTS
    sources = {word for rule in policy_of(built).split(";") for word in rule.split()[1:]}
    [inline] = [source for source in sources if source.startswith("'sha256-")]
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", inline, "data:", "blob:"}


def test_only_a_google_build_has_its_address_and_a_rebuild_leaves_none_of_it(tmp_path, built):
    build_site(WORKSPACE, tmp_path, Ads("google", "ca-pub-123"))
    google = files_of(tmp_path)
    assert hosts_in(google) - NOT_REQUESTS == {b"pagead2.googlesyndication.com"}
    assert "https:" in policy_of(google)
    assert b'"client":"ca-pub-123"' in google["index.html"]

    assert build_py("--out", tmp_path, "--ads", "none").returncode == 0
    none = files_of(tmp_path)
    assert hosts_in(none) <= NOT_REQUESTS
    assert policy_of(none) == policy_of(built)
    assert b'"provider":"none"' in none["index.html"]


def test_a_rebuild_is_identical_and_downloads_nothing(built, tmp_path, monkeypatch):
    commands = []
    real = tools.run

    def spy(doing, *command, **options):
        commands.append(doing)
        return real(doing, *command, **options)

    monkeypatch.setattr(tools, "run", spy)
    build_site(WORKSPACE, tmp_path)
    assert files_of(tmp_path) == built
    assert commands == ["Starting Node.js", "Bundling web/"]


def test_no_file_names_the_machine_that_built_it(built):
    assert not [path for path, data in built.items() if os.fsencode(WORKSPACE.root) + b"/" in data]


def test_the_notices_cover_what_is_shipped(built):
    text = built["licences.txt"].decode()
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in text
    for name in ("Pyodide", "Emscripten", "libffi", "micropip", "packaging", "NumPy Developers"):
        assert name in text


def size_of(png):
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_the_icons_are_as_declared(built):
    icons = json.loads(built["manifest.webmanifest"])["icons"]
    assert [size_of(built[icon["src"]]) for icon in icons] == [icon["sizes"] for icon in icons]


def test_a_link_has_a_preview_under_any_host_or_a_named_one(built, tmp_path):
    def preview(files):
        return dict(re.findall(r'"og:(\w+)" content="([^"]+)"', files["index.html"].decode()))

    about = preview(built)
    assert about["title"] == "Minesweeper"
    assert "offline" in about["description"]
    assert size_of(built[about["image"]]) == "1200x630"
    build_site(WORKSPACE, tmp_path, url="https://example.org/mines")
    assert preview(files_of(tmp_path))["image"] == f"https://example.org/mines/{about['image']}"
    with pytest.raises(BuildError, match="--url takes"):
        build_site(WORKSPACE, tmp_path, url="example.org")


def test_git_for_windows_publishes_every_byte_as_built(built, tmp_path):
    files = {name: built[name] for name in (".gitattributes", "service-worker.js")}
    files["notice.txt"] = b"Written\r\non Windows\r\n"
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    git = ["git", "-C", tmp_path, "-c", "core.autocrlf=true"]
    for command in (["init", "-q"], ["add", "-A"], ["checkout-index", "-a", "--prefix=host/"]):
        subprocess.run([*git, *command], check=True)
    assert {name: subprocess.check_output([*git, "show", f":{name}"]) for name in files} == files
    assert files_of(tmp_path / "host") == files


def test_words_stay_text_in_the_page():
    assert fill("{{a}}{{b}}", {"a": "<i>{{b}}"}, {"b": '<&">'}) == "<i>{{b}}&lt;&amp;&quot;&gt;"
    with pytest.raises(BuildError, match=r"\{\{c\}\}"):
        fill("{{c}}", {}, {})


def assert_one_line(done, words):
    assert done.returncode == 2
    assert words in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--ads", "google"], "needs --ad-client"),
        (["--ads", "google", "--ad-client", 'ca-pub-1"><'], "needs --ad-client"),
        (["--ad-client", "ca-pub-1"], "goes with --ads google"),
        (["serve", "--port", "70000"], "0 to 65535"),
    ],
)
def test_a_bad_option_gets_one_line(arguments, words):
    assert_one_line(build_py(*arguments), words)


def test_a_missing_prerequisite_gets_one_line(tmp_path):
    assert_one_line(build_py("--out", tmp_path, PATH=""), "install Node.js 20")
    assert_one_line(build_py("test", PATH="", CHROMIUM=""), "Chromium was not found")


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line(build_py("serve", "--port", str(taken.getsockname()[1])), "is in use")


def test_a_folder_with_another_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert_one_line(build_py("--out", tmp_path), "holds another site")
    assert files_of(tmp_path) == {"index.html": b"mine"}


def test_a_wheel_with_the_wrong_hash_is_refused_and_not_cached(tmp_path, monkeypatch):
    mirror = tmp_path / "mirror"
    mirror.mkdir()
    for wheel in tools.download_wheels(WORKSPACE).values():
        (mirror / wheel.name).write_bytes(wheel.read_bytes() + b"\0")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(mirror))
    with pytest.raises(BuildError, match="DO NOT MATCH THE HASHES"):
        tools.download_wheels(WORKSPACE._replace(cache=tmp_path / "cache"))
    assert not list((tmp_path / "cache").rglob("*.whl"))
