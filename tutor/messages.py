"""Text for users, kept as template and values so that the window can translate it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    template: str
    values: dict[str, str | int | float | Message] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format(**self.values)


def say(template: str, /, **values: object) -> Message:
    """A message from a literal `str.format` template. Users' text goes in `values`, never the template."""
    return Message(
        template,
        {
            name: value if isinstance(value, int | float | Message) else str(value)
            for name, value in values.items()
        },
    )
