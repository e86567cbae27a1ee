"""Results as JUnit XML."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from vsac.report.results import SpecResult
from vsac.report.terminal import explanation, printable


def junit(results: Sequence[SpecResult]) -> str:
    errors = sum(result.crashed for result in results)
    skipped = sum(result.skipped for result in results)
    totals = {
        "name": "vsac",
        "tests": str(len(results)),
        "failures": str(sum(not result.passed for result in results) - errors - skipped),
        "skipped": str(skipped),
        "errors": str(errors),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", totals)
    SubElement(root, "testsuite", totals).extend(map(_case, results))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _case(result: SpecResult) -> Element:
    name = printable(result.name)
    case = Element("testcase", name=name, classname="vsac", time=f"{result.seconds:.3f}")
    if result.passed:
        SubElement(case, "system-out").text = printable(result.detail)
        return case
    if result.skipped:
        SubElement(case, "skipped", message=printable(result.note))
        return case
    message = printable(result.failed[0].message if result.failed else result.message)
    problem = SubElement(case, "error" if result.crashed else "failure", message=message)
    problem.text = "\n".join([printable(result.message), *explanation(result)])
    if result.screenshot:
        # Jenkins and GitLab show a file that is named in this way.
        attachment = f"[[ATTACHMENT|{result.screenshot}]]"
        SubElement(case, "system-out").text = printable(attachment)
    return case
