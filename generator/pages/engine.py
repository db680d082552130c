"""The one Jinja environment. It always escapes, and a name that a template gets wrong is an error."""

import html
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, FunctionLoader, StrictUndefined, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup

from generator.resources import data_folder


def escape(value: object) -> str:
    """What MarkupSafe gives, but not wrapped: it is only joined to the page, and wrapping costs more than escaping."""
    if type(value) is str:
        if "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
            return html.escape(value, quote=False).replace('"', "&#34;").replace("'", "&#39;")
        return value
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else markupsafe.escape(value)


class Macro(runtime.Macro):
    """Skips Jinja's sorting of arguments when each is given, in order."""

    def __call__(self, *arguments: Any, **named: Any) -> str:
        if named or len(arguments) != len(self.arguments) or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*arguments, **named)
        return str.__new__(Markup, self._func(*arguments))


class _Compiler(CodeGenerator):
    """Compiles `a.b` and `f(x)` to just that, and has templates use the `escape` and `Macro` above.

    Models are plain objects and no function asks for the context, so Jinja's own look-ups only doubled a page's cost.
    """

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class _Environment(Environment):
    code_generator_class = _Compiler

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each page copies these, which is slow for the `ChainMap` that Jinja would make."""
        return {**self.globals, **(own or {})}


def _without_indentation(name: str) -> str:
    source = (data_folder("templates") / name).read_text(encoding="utf-8")
    return "\n".join(line.lstrip() for line in source.splitlines())


def _element_text(text: str) -> Markup:
    """Escapes text that stands between tags. It leaves quotation marks alone, which would double the size of JSON."""
    return Markup(html.escape(text, quote=False))


@lru_cache(maxsize=4096)
def _once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """`macro | once(a, b)` is `macro(a, b)`, remembered. It is for our own wording, which thousands of pages repeat."""
    return macro(*arguments)


ENVIRONMENT = _Environment(
    loader=FunctionLoader(_without_indentation),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
)
ENVIRONMENT.filters.update(element_text=_element_text, once=_once)
