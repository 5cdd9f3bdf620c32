"""Ordinary Python, run for the small runtime's profile so that new engine code seldom needs more.

It calls each method of the common types with each of some arguments, whether or not they fit.
"""

import binascii
import itertools
import json
import math
import operator
import re
from _bisect import bisect_left, bisect_right, insort_right
from _collections import defaultdict, deque
from _datetime import date, timedelta
from _functools import partial, reduce
from _heapq import heapify, heappop, heappush

HUGE = 3**4000
VALUES = (
    *(None, True, 2, -7, 1.5, "a b", "é", "“3”", "💣", b"ab", slice(1, None, 2)),
    *((1, 2), [2, 1], {1, 2}, frozenset("a"), {"a": 1}, {1: 2}, range(3), bytearray(b"ab")),
)
DAY = date(2026, 3, 1)
SKIPPED = ("__init", "__reduce", "__sizeof", "__dir", "__getstate", "strptime", "ctime", "today")
BUILT_IN = (abs, all, any, bin, bool, bytes, chr, dict, divmod, enumerate, filter, float, format)
BUILT_IN += (frozenset, getattr, hash, hex, int, isinstance, iter, len, list, map, max, min, next)
BUILT_IN += (ord, range, repr, reversed, round, set, sorted, str, sum, tuple, zip)
LIBRARY = (json.dumps, json.loads, re.escape, binascii.a2b_base64, binascii.b2a_base64, reduce)
LIBRARY += (bisect_left, bisect_right, insort_right, heapify, heappop, heappush, partial, deque)
LIBRARY += tuple(getattr(math, n) for n in ("ceil", "floor", "comb", "isfinite", "sqrt", "prod"))
LIBRARY += (itertools.accumulate, itertools.chain, itertools.combinations, itertools.groupby)
LIBRARY += (itertools.islice, itertools.pairwise, itertools.product, itertools.zip_longest)


def attempt(function, *arguments):
    try:
        result = function(*(fresh(argument) for argument in arguments))
        repr(list(result) if hasattr(result, "__next__") else result)
    except Exception as error:
        str(error)


def fresh(value):
    return value.copy() if hasattr(value, "copy") else value


def with_any_arguments(function, most):
    for count in range(most + 1):
        for arguments in itertools.product(VALUES, repeat=count):
            attempt(function, *arguments)


def hot_arithmetic():
    """CPython gives a much-used operator a function for its operands' types, and a time from
    JavaScript is an int whenever it happens to be whole.
    """
    for a, b in itertools.product((7, 2.5, 1 << 40), repeat=2):
        for _ in range(5000):  # longer than CPython ever waits to specialise again
            _ = a + b, a - b, a * b, a / b, a // b, a % b, a < b, a == b, not a, -a
    for _ in range(5000):
        _ = _ & 5, _ | 5, _ ^ 5


def work_out():
    hot_arithmetic()
    for function in BUILT_IN + LIBRARY:
        with_any_arguments(function, 2)
    views = ({"a": 1}.keys(), {"a": 1}.items(), {"a": 1}.values())
    others = (DAY, timedelta(1), deque([1]), defaultdict(list), re.compile(r"(a+)|\w*?\d"))
    for value in (*VALUES, *views, *others, re.match("(a)", "a")):
        for name in dir(value):
            if not name.startswith(SKIPPED) and callable(getattr(value, name)):
                with_any_arguments(lambda *a, v=value, n=name: getattr(fresh(v), n)(*a), 1)
    for text in ("a b", "é", "“3”", "💣"):
        attempt(str.replace, text * 3, text[0], "xy")
        attempt(re.sub, r"[a-z]+|(.)", lambda found: found[0], text)
        attempt(json.loads, json.dumps([text, 1.5, None, {"a": True}], ensure_ascii=False))
    for name in ("add", "sub", "mul", "floordiv", "truediv", "mod", "and_", "or_", "xor", "lt"):
        for other in (3, -HUGE, 3**900, HUGE + 1):
            attempt(getattr(operator, name), HUGE, other)
    attempt(operator.sub, DAY + timedelta(40), DAY)
    for spec, value in itertools.product((",", ".3f", "02d", ">5", "x", "b", ".0%"), (1234, 0.5)):
        attempt(format, value, spec)
    mixed = [number * 7919 % 1009 for number in range(3000)]
    for kind in (int, float, str, lambda number: (number, 1), lambda number: number << 70):
        sorted(map(kind, mixed))


work_out()
