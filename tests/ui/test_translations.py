import ast
from string import Formatter

from PySide6.QtCore import QTranslator

from rig.catalogue import CATALOGUE, read_catalogue, template_arguments
from tutor.messages import say
from tutor.ui.kit.translation import CONTEXT, install_language, translated


def placeholders(template):
    return {
        (name, spec, conversion)
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def test_every_template_is_a_literal_that_can_be_extracted():
    computed = [
        f"{path}:{node.lineno}" for path, node in template_arguments() if not isinstance(node, ast.Constant)
    ]
    assert computed == []


def test_each_translation_has_the_placeholders_of_its_template():
    catalogue = read_catalogue()
    assert len(catalogue) > 300
    assert [source for source, text in catalogue.items() if placeholders(source) != placeholders(text)] == []


def test_the_compiled_catalogue_is_up_to_date(qapp):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    assert {source: compiled.translate(CONTEXT, source) for source in read_catalogue()} == read_catalogue()


def test_nested_messages_are_translated_and_users_text_is_not(qapp):
    install_language("zh")
    try:
        assert (
            translated(say("Line {line}: {problem}", line="Review {0}", problem=say("Review")))
            == "第 Review {0} 行：复习"
        )
    finally:
        install_language("en")
