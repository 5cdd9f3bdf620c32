"""Reading the trees that views draw."""


def find_all(tree, tag=None, **attributes):
    """The elements with this tag and these attributes, in reading order."""
    if not isinstance(tree, dict):
        return []
    fits = tag in (None, tree["tag"]) and attributes.items() <= tree["attributes"].items()
    inside = [node for child in tree["children"] for node in find_all(child, tag, **attributes)]
    return [tree] * fits + inside


def find(tree, tag=None, **attributes):
    found = find_all(tree, tag, **attributes)
    assert found, f"No {tag or 'element'} with {attributes} in: {text_of(tree or '')}"
    return found[0]


def text_of(tree):
    if isinstance(tree, str):
        return tree
    return " ".join(" ".join(map(text_of, tree["children"])).split())


def name_of(control):
    return control["attributes"].get("aria-label") or text_of(control)
