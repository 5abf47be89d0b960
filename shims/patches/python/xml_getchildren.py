from typing import Any, Callable, List, Optional

import shims
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "python-xml-getchildren",
    "python",
    kind="period",
    changed="3.9",
    symptoms=[
        "'xml.etree.ElementTree.Element' object has no attribute 'getchildren'",
        "object has no attribute 'getiterator'",
    ],
    cause="Python 3.9 removed both methods. `Element` is a C type, which cannot be given them back.",
    change="What old code parses is built of a subclass of `Element` that has them.",
    limits="Elements that the program makes itself lack them.",
)
def xml_getchildren(python: object, edits: Edits) -> None:
    """Parsed XML has `getchildren` and `getiterator`."""
    edits.on_import("xml.etree.ElementTree", parse_into_old_elements)


def parse_into_old_elements(etree: Any, edits: Edits) -> None:
    def getchildren(element: Any) -> List[Any]:
        edits.fired("Element.getchildren")
        return list(element)

    def getiterator(tree: Any, tag: Optional[str] = None) -> List[Any]:
        edits.fired("getiterator")
        return list(tree.iter(tag))

    def reduce(element: Any, protocol: int) -> Any:
        return etree.Element, (element.tag,), element.__getstate__()

    methods = {"getchildren": getchildren, "getiterator": getiterator, "__reduce_ex__": reduce}
    old_element = type("Element", (etree.Element,), {"__slots__": (), **methods})

    def parser_for_caller(parser: Any) -> Any:
        if parser is None and called_by_old_code():
            return etree.XMLParser(target=etree.TreeBuilder(element_factory=old_element))
        return parser

    def parse(original: Callable[..., Any], self: Any, source: Any, parser: Any = None) -> Any:
        return original(self, source, parser_for_caller(parser))

    def from_text(original: Callable[..., Any], text: Any, parser: Any = None) -> Any:
        return original(text, parser_for_caller(parser))

    edits.wrap(etree.ElementTree, "parse", parse)
    edits.wrap(etree, "XML", from_text)
    edits.set(etree.ElementTree, "getiterator", getiterator)
