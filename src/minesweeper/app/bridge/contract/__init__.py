"""Every shape that crosses to JavaScript. `site.contract` writes web/contract.ts from these.

A callable in one of them arrives as a function that calls it, with at most one argument.
"""
