"""What only the browser can do. An effect whose `do` is NAME is web/effects/NAME.js.

An effect answers at most once, through one of its callables.
"""
