"""A class as its teacher's decisions leave it: who is in it, and what they have been set."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.storage.classes import ClassLog, Entry


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    pin: str = ""
    """A salt and a digest, if the pupil has a PIN."""

    def accepts(self, typed: str) -> bool:
        return not self.pin or self.pin == pin_digest(self.pin.partition(":")[0], typed.strip())


class Register:
    def __init__(self, class_id: str, entries: Iterable[Entry]) -> None:
        self.id, self.name, self.replaces = class_id, "", ""
        self.pupils: dict[str, Pupil] = {}
        self.merged: dict[str, str] = {}
        """Each duplicate and the pupil it was merged into, in the order that this was done."""
        self.removed: set[str] = set()
        self.assignments: dict[str, Assignment] = {}
        self.lesson_files: dict[str, dict[str, str]] = {}
        self.rulings: dict[str, dict[str, Any]] = {}
        self.groups: dict[str, list[str]] = {}
        self.public_key = ""
        """What a pupil's wish to talk is sealed with."""
        self.talked: set[str] = set()
        """The ids of such wishes that the teacher has met. Only the teacher can tell whose they were."""
        self.recovery = ""
        """The class's key, sealed under its recovery code."""
        self.former_keys = ""
        """Those from before it was recovered, sealed under the present one."""
        self._lifted: list[tuple[str, list[str]]] = []
        for entry in entries:
            self._apply(entry)

    def current(self, pupil: str) -> str:
        while pupil in self.merged:
            pupil = self.merged[pupil]
        return pupil

    def set_for(self, pupil: str) -> list[Assignment]:
        return [
            work for work in self.assignments.values() if not work.pupils or pupil in map(self.current, work.pupils)
        ]

    def lifted_for(self, pupil: str) -> frozenset[str]:
        return frozenset(lesson for who, names in self._lifted if self.current(who) in ("", pupil) for lesson in names)

    def _apply(self, entry: Entry) -> None:
        facts, who = entry.facts, entry.facts.get("pupil", "")
        match entry.kind:
            case "class":
                self.name, self.replaces = facts["name"], facts["replaces"]
            case "pupil" if who not in self.merged:
                self.pupils[who] = replace(self.pupils.get(who, Pupil(who, "")), name=facts["name"])
            case "pin" if who in self.pupils:
                self.pupils[who] = replace(self.pupils[who], pin=facts["pin"])
            case "merge" if who not in self.merged and who != self.current(facts["into"]):
                self.merged[who] = self.current(facts["into"])
                self.pupils.pop(who, None)
            case "remove":
                self.removed.add(who)
            case "assign":
                lists: dict[str, Any] = {name: tuple(facts[name]) for name in ("lessons", "pupils")}
                self.assignments[facts["code"]] = Assignment(**facts | lists)
            case "change" if facts["code"] in self.assignments:
                self.assignments[facts["code"]] = replace(self.assignments[facts["code"]], **facts)
            case "group":
                self.groups[facts["name"]] = facts["pupils"]
            case "postbox":
                self.public_key = facts["key"]
            case "talked":
                self.talked.add(facts["id"])
            case "recovery":
                self.recovery = facts["sealed"]
            case "former":
                self.former_keys = facts["sealed"]
            case "withdraw":
                self.assignments.pop(facts["code"], None)
            case "lift":
                self._lifted.append((who, facts["lessons"]))
            case "lesson":
                self.lesson_files[facts["id"]] = facts
            case "ruling":
                self.rulings[entry.id] = facts | {"order": entry.order}


def registers_in(data_dir: Path, notices: list[str]) -> list[Register]:
    """By name. A class that was carried on under a new passphrase gives way to its successor."""
    found = [Register(log.id, log.entries()) for log in ClassLog.all_in(data_dir, notices)]
    replaced = {register.replaces for register in found}
    return sorted((r for r in found if r.name and r.id not in replaced), key=lambda register: register.name)


def pin_digest(salt: str, pin: str) -> str:
    return f"{salt}:{hashlib.sha256(f'{salt} {pin}'.encode(errors='replace')).hexdigest()[:32]}"
