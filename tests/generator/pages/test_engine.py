import markupsafe
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment, UndefinedError

from generator.pages.engine import ENVIRONMENT


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(alphabet="&<>\"'a é", max_size=4) | st.integers())
def test_a_template_escapes_exactly_as_markupsafe_does(value):
    assert ENVIRONMENT.from_string("{{ value }}").render(value=value) == markupsafe.escape(value)


@pytest.mark.parametrize(("source", "error"), [("{{ absent }}", UndefinedError), ("{{ page.absent }}", AttributeError)])
def test_a_name_that_a_template_gets_wrong_is_an_error(source, error):
    with pytest.raises(error):
        ENVIRONMENT.from_string(source).render(page=object())


@pytest.mark.parametrize("use", ["pair(a, 1)", "pair(a)", "pair(second=a, first=a)", "pair(pair(a, a), a.upper())"])
def test_a_macro_gives_what_plain_jinja_gives(use):
    source = "{% macro pair(first, second='<') %}<b>{{ first }}{{ second }}</b>{% endmacro %}{{ " + use + " }}"
    plain = Environment(autoescape=True).from_string(source)
    assert ENVIRONMENT.from_string(source).render(a="<i>") == plain.render(a="<i>")
