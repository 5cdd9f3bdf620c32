"""Filling in index.html."""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from minesweeper.site.workspace import BuildError

# On a return visit, compiling takes longest, so it begins before any other file has been read.
# web/engine/runtime.js takes it up.
HEAD_START = (
    "try{if(navigator.serviceWorker.controller)self.compiling=WebAssembly.compileStreaming("
    "fetch(JSON.parse(document.getElementById('build').text).runtime.whole.wasm.url)"
    ").catch(()=>null)}catch{}"
)
_HEAD_START_HASH = b64encode(sha256(HEAD_START.encode()).digest()).decode()
STRICT_POLICY = (
    f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{_HEAD_START_HASH}'; "
    "style-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
# Google's ad code loads more from hosts that change, so it supports no list of allowed hosts.
GOOGLE_POLICY = (
    "default-src 'self' https: data: blob:; "
    "script-src 'self' https: 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; "
    "style-src 'self' https: 'unsafe-inline'; object-src 'none'; base-uri 'none'"
)


class Ads(NamedTuple):
    provider: str = "house"
    client: str | None = None  # the publisher id, for Google

    def check(self) -> None:
        if self.provider == "google" and not re.fullmatch(r"ca-pub-[0-9]+", self.client or ""):
            raise BuildError("--ads google needs --ad-client with a publisher id: ca-pub-DIGITS.")
        if self.provider != "google" and self.client:
            raise BuildError("--ad-client goes with --ads google.")


def head(
    ads: Ads, info: dict[str, object], style: str, scripts: list[str], icons: dict[str, str]
) -> str:
    """The tags for {{head}}. The first script is the entry point; it imports the others."""
    policy = GOOGLE_POLICY if ads.provider == "google" else STRICT_POLICY
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<script type="application/json" id="build">{compact_json(info)}</script>',
        f"<script>{HEAD_START}</script>",
        f'<link rel="stylesheet" href="{style}">',
        f'<script type="module" src="{scripts[0]}"></script>',
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts[1:]),
        f'<link rel="icon" href="{icons["icon.svg"]}" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{icons["apple-touch-icon.png"]}">',
        '<link rel="manifest" href="manifest.webmanifest">',
    ]
    return "\n".join(tags)


def folder_address(url: str) -> str:
    if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise BuildError("--url takes the site's address, such as https://example.org/mines/.")
    return url and url.removesuffix("index.html").rstrip("/") + "/"


def link_preview(words: dict[str, str], picture: str) -> str:
    """There is no og:url, which would send every shared field to the front page."""
    about = {
        "type": "website",
        "title": words["page.title"],
        "description": words["page.description"],
        "image": picture,
    }
    tags = [f'<meta property="og:{key}" content="{html.escape(about[key])}">' for key in about]
    return "\n".join(["", *tags, '<meta name="twitter:card" content="summary_large_image">'])


def fill(template: str, markup: dict[str, str], words: dict[str, str]) -> str:
    """Replace each {{name}} by its markup, or else by its words as text."""

    def replacement(blank: re.Match[str]) -> str:
        name = blank[1]
        if name in markup:
            return markup[name]
        if name in words:
            return html.escape(words[name])
        raise BuildError(f"web/index.html asks for {blank[0]}, which is not in the catalogue.")

    return re.sub(r"\{\{([\w.-]+)\}\}", replacement, re.sub(r"\n\s+", "\n", template))


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
