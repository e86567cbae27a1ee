"""Printing an app's predicates, selectors and locale as Java."""

from collections.abc import Iterable, Iterator

from vsac.runtime.python.declarations import Predicate, Variable
from vsac.runtime.python.locales import Locale
from vsac.runtime.python.selectors import Parameter, Selector
from vsac.targets.java.layout import Call, Expression, call, chain
from vsac.targets.java.literals import boolean, pairs, string, strings


def selector(wanted: Selector) -> Expression:
    calls = [call("by")]
    for name in ("id", "text", "desc", "css"):
        part = getattr(wanted, name)
        if isinstance(part, Parameter):
            calls.append(call(name, call("parameter", string(part.name))))
        elif isinstance(part, tuple):
            calls.append(call(name, call("anyOf", strings(part))))
        elif part is not None:
            calls.append(call(name, string(part)))
    for name in ("within", "has", "after"):
        if inner := getattr(wanted, name):
            calls.append(call(name, selector(inner)))
    if wanted.index is not None:
        calls.append(call("index", str(min(wanted.index, 2**31 - 1))))
    calls += [call("on", string(platform), selector(each)) for platform, each in wanted.platforms]
    return chain(*calls)


def selectors(several: Iterable[Selector]) -> Call:
    return call("list", *map(selector, several))


def predicate(name: str, declared: Predicate) -> Expression:
    return chain(
        call("new Predicate", string(name)),
        *[call("on", selectors(declared.on))] * bool(declared.on),
        *[call("keep", selectors(declared.keep))] * bool(declared.keep),
        *[call("keepAlways")] * declared.keep_always,
        *([call("rows", selector(declared.rows))] if declared.rows else []),
        *[call("empty", selectors(declared.empty))] * bool(declared.empty),
        *[call("key", strings(declared.key))] * bool(declared.key),
        *(call("variable", string(n), variable(each)) for n, each in declared.variables.items()),
    )


def variable(declared: Variable) -> Expression:
    return chain(call("new Variable", f"Type.{declared.type.upper()}"), *_options(declared))


def locale(table: Locale) -> Call:
    return call(
        "new LocaleTable",
        call("list", *map(strings, table.separators)),
        strings(table.currency_signs),
        strings(table.date_orders),
        pairs(table.date_words),
        pairs(table.time_words),
        pairs(table.duration_words),
        boolean(table.twelve_hour),
    )


def _options(declared: Variable) -> Iterator[Call]:
    read = declared.read
    if read:
        yield call("read", selector(read.selector))
        yield from [call("line", str(read.line))] * bool(read.line)
    texts = {"source": read.source, "pattern": read.pattern} if read else {}
    texts |= {"ignore": declared.ignore, "prefer": declared.prefer}
    lists = {
        "values": declared.values,
        "placeholders": declared.placeholders,
        "currencySigns": declared.currency_signs,
        "units": declared.units,
    }
    flags = {"exact": declared.exact, "secret": declared.secret, "clock24": declared.clock_24}
    flags["thousandths"] = declared.thousandths
    yield from (call(name, string(text)) for name, text in texts.items() if text)
    yield from (call(name, strings(items)) for name, items in lists.items() if items)
    yield from (call(name) for name, flag in flags.items() if flag)
    yield from (call("word", string(word), boolean(meaning)) for word, meaning in declared.words)
    yield from (call("amount", *map(string, each)) for each in declared.amounts)
    if declared.aliases:
        yield call("aliases", call("list", *map(strings, declared.aliases)))
