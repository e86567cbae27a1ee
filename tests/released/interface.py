"""Print what a user's scripts and programs rely on, a fact a line."""

import inspect

import vsac
from vsac.cli import cli


def facts():
    for name in cli.list_commands(None):
        for each in cli.get_command(None, name).params:
            kind = "flag" if getattr(each, "is_flag", False) else "value"
            kind += " repeated" * (each.multiple or each.nargs != 1) + " required" * each.required
            for spelling in each.opts:
                yield f"vsac {name} {spelling}: {kind}"
            for choice in getattr(each.type, "choices", ()):
                yield f"vsac {name} {each.opts[0]} {choice}"
    for name in vsac.__all__:
        yield name
        public = getattr(vsac, name)
        members = vars(public).items() if inspect.isclass(public) else [("", public)]
        for member, value in members:
            if inspect.isfunction(value) and not member.startswith("_"):
                for at, each in enumerate(inspect.signature(value).parameters.values()):
                    place = "keyword" if each.kind == each.KEYWORD_ONLY else at
                    optional = " optional" * (each.default is not each.empty)
                    yield f"{name}{member and '.'}{member}: {each.name} {place}{optional}"
        for field in getattr(public, "__dataclass_fields__", ()):
            yield f"{name}.{field}"


if __name__ == "__main__":
    print(*facts(), sep="\n")
