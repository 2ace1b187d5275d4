"""Asks for what is decided for a whole list, such as its allies or its House."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from campaign.rules.army import ArmyList, ListChoice

from ...widgets import Dialog, Select, form


def ask_choices(parent: QWidget, roster: ArmyList, choices: list[ListChoice]) -> ArmyList | None:
    selects = [_select(choice, roster.choices.get(choice.id, "")) for choice in choices]
    fields = form(*((select.accessibleName(), select) for select in selects))
    dialog = Dialog(parent, "For the whole list", fields, width=560)
    dialog.add_buttons("Done")
    if not dialog.run():
        return None
    pairs = zip(choices, selects, strict=True)
    made = {choice.id: one.value for choice, one in pairs if one.value != choice.options[0].id}
    return replace(roster, choices=made)


def _select(choice: ListChoice, value: str) -> Select:
    options = {}
    for option in choice.options:
        remark = option.barred or option.detail
        options[option.id] = f"{option.label} ({remark})" if remark else option.label
    return Select(choice.prompt, options, value=value)
