"""Keep the Simplified Chinese catalogue in step with the source.

    python -m lab.translations

adds every `say` and `tr` template to the .ts file, drops those that are gone, compiles the .qm file with
Qt's lrelease and lists what is untranslated. Translate in `pyside6-linguist`, then run it again.
Qt's own lupdate is not used, because it files a text under its class, and ours cross floors as data.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from rig.catalogue import CATALOGUE, read_catalogue, template_arguments
from tutor.ui.kit.translation import CONTEXT


def templates() -> dict[str, Path]:
    """Each template, and the first file that has it."""
    found: dict[str, Path] = {}
    for path, argument in sorted(template_arguments(), key=lambda each: (each[0], each[1].lineno)):
        if isinstance(argument, ast.Constant):
            found.setdefault(str(argument.value), path)
    return found


def write_catalogue(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template, path in templates().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{path.as_posix()}")
        ElementTree.SubElement(message, "source").text = template
        state = {} if template in translations else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translations.get(template)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(CATALOGUE, encoding="utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", CATALOGUE], check=True)


def main() -> int:
    translations = read_catalogue()
    write_catalogue(translations)
    missing = {template: path for template, path in templates().items() if template not in translations}
    for template, path in missing.items():
        print(f"{path}: {template!r}")
    print(f"{len(missing)} of {len(templates())} texts are untranslated.")
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
