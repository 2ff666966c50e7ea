"""pygame.display.message_box, by the browser's own dialogs. They stop the page as it would."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def message_box(
    title: str,
    message: str | None = None,
    message_type: str = "info",
    parent_window: object = None,
    buttons: "Sequence[str]" = ("OK",),
    return_button: int = 0,
    escape_button: int | None = None,
) -> int:
    window = import_module("js")
    text = title if message is None else f"{title}\n\n{message}"
    numbers = range(len(buttons))
    chosen = numbers[return_button]
    if len(buttons) == 1:
        window.alert(text)
        return chosen
    if len(buttons) == 2:
        other = 1 - chosen
        is_ok = window.confirm(f"{text}\n\nOK: {buttons[chosen]}\nCancel: {buttons[other]}")
        return chosen if is_ok else other
    choices = {str(number + 1): number for number in numbers}
    listed = "".join(f"\n{key}: {buttons[number]}" for key, number in choices.items())
    while (answer := window.prompt(f"{text}\n{listed}", str(chosen + 1))) is not None:
        if answer.strip() in choices:
            return choices[answer.strip()]
    return chosen if escape_button is None else numbers[escape_button]
