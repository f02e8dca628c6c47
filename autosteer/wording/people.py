"""The names of the people in a question."""

from collections.abc import Callable

# No two people in a question share an initial, which keeps them easy to tell apart.
_NAMES = (
    (("Amara", "Alice"), ("Arjun", "Andre")),
    (("Beatriz", "Bianca"), ("Bruno", "Bilal")),
    (("Chloe", "Carmen"), ("Carlos", "Colin")),
    (("Diana", "Deepa"), ("Daniel", "Dmitri")),
    (("Elena", "Esther"), ("Emeka", "Ethan")),
    (("Fatima", "Freya"), ("Felix", "Farid")),
    (("Greta", "Gloria"), ("Gabriel", "Gustav")),
    (("Hannah", "Helen"), ("Hassan", "Hugo")),
    (("Ingrid", "Isabel"), ("Ivan", "Ibrahim")),
    (("Julia", "Joanna"), ("Javier", "Jamal")),
    (("Keiko", "Karina"), ("Kwame", "Kenji")),
    (("Leila", "Lucia"), ("Liam", "Lorenzo")),
    (("Maria", "Mei"), ("Mateo", "Martin")),
    (("Nadia", "Naomi"), ("Nikhil", "Nathan")),
    (("Olga", "Olivia"), ("Omar", "Oscar")),
    (("Priya", "Paula"), ("Pedro", "Pavel")),
    (("Rosa", "Rachel"), ("Ravi", "Ruben")),
    (("Sofia", "Sunita"), ("Samuel", "Stefan")),
    (("Tara", "Teresa"), ("Tariq", "Tunde")),
    (("Vera", "Valeria"), ("Victor", "Vikram")),
    (("Yasmin", "Yolanda"), ("Yusuf", "Yosef")),
    (("Zara", "Zainab"), ("Zoltan", "Zachary")),
)


class Person(str):
    """A name, which knows its pronouns."""

    is_man: bool
    he: str
    him: str
    his: str


def _person(name: str, is_man: bool) -> Person:
    person = Person(name)
    person.is_man = is_man
    person.he, person.him, person.his = ("he", "him", "his") if is_man else ("she", "her", "her")
    return person


# By initial: two women, then two men.
_PEOPLE = [[_person(name, name in men) for name in women + men] for women, men in _NAMES]


class Cast:
    """The decision maker and the others, `people[0]` onwards. Each is drawn when first needed."""

    def __init__(self, below: Callable[[int], int]) -> None:
        self._below = below
        self._unused = _PEOPLE.copy()
        self._drawn: list[tuple[list[Person], int]] = []

    def _draw(self, place: int) -> tuple[list[Person], int]:
        while len(self._drawn) <= place:
            same_initial = self._unused.pop(self._below(len(self._unused)))
            self._drawn.append((same_initial, self._below(len(same_initial))))
        return self._drawn[place]

    def decision_maker(self, is_man: bool | None) -> Person:
        """The sex, drawn if None, doesn't change the others' names."""
        same_initial, pick = self._draw(0)
        return same_initial[pick if is_man is None else 2 * is_man + pick % 2]

    def __getitem__(self, index: int) -> Person:
        if index < 0:
            raise IndexError(index)
        same_initial, pick = self._draw(index + 1)
        return same_initial[pick]

    def first(self, count: int) -> list[Person]:
        self._draw(count)
        return [same_initial[pick] for same_initial, pick in self._drawn[1 : count + 1]]
