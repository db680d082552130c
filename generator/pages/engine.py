"""The one Jinja environment. It always escapes, and a name that a template gets wrong is an error."""

import html
from collections.abc import Callable, Hashable
from functools import lru_cache

import markupsafe
from jinja2 import Environment, FunctionLoader, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup

from generator.resources import data_folder


def escape(value: object) -> str:
    """Hands back text that has nothing to escape. Wrapping each such value took a quarter of a call page's time."""
    if type(value) is str and not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value):
        return value
    return value if type(value) is Markup else markupsafe.escape(value)


class _Compiler(CodeGenerator):
    """Has compiled templates use the `escape` above."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


class _Environment(Environment):
    code_generator_class = _Compiler
    # Models are objects, so Jinja's slower lookup, which also tries items, has nothing to add.
    getattr = staticmethod(getattr)  # type: ignore[assignment]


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
