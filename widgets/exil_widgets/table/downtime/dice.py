"""Real or rolled dice for an action, which is saved as soon as its last die is known."""

from collections.abc import Callable

from exil_core.campaign import Line, State
from exil_core.engine.dice import Dice, DieNeededError, Given, Seeded
from exil_core.rules.d12 import D12
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import view

Rolled = Callable[[State, Dice], Line]

_FACES = {str(face) for face in range(1, D12 + 1)}


def throw(desk: Desk, name: str, action: Rolled) -> bool:
    """Show the pad for the next die that `action` asks for. True on the run that saves it."""
    field = f"{name}-des"
    faces = [int(face) for face in desk.hidden(field).split(".") if face in _FACES]
    verb = desk.press.removeprefix(f"{name}-") if desk.press.startswith(f"{name}-") else ""
    if verb in _FACES:
        faces.append(int(verb))
    elif verb == "reprendre":
        faces = faces[:-1]
    dice, needed = Given(faces), None
    try:
        action(desk.state.copy(), dice)
    except DieNeededError as error:
        needed = error
    desk.add(view("pad", name, dice.thrown, needed))
    if verb == "lancer" or (verb not in ("", "reprendre") and not needed):
        saved = desk.commit(lambda state: action(state, Given(faces, Seeded())))
        if saved:
            desk.forget(field)
        return saved
    if verb:
        desk.store(field, ".".join(str(die.face) for die in dice.thrown))
    return False
