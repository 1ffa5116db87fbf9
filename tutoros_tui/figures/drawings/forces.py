"""Forces on a box, as arrows whose lengths are to scale."""

from fractions import Fraction

from tutoros_tui.figures.fields import Amount, Fields, amount, require, say
from tutoros_tui.figures.marks import TALL, nearest
from tutoros_tui.figures.picture import Pick
from tutoros_tui.figures.sketch import Sketch

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_AXES = (("left", "right"), ("up", "down"))
_LONGEST = 20

Forces = dict[str, list[Amount]]


def draw(fields: Fields, sketch: Sketch) -> str:
    forces, name, moving = forces_in(fields), fields.text("object", ""), fields.text("moving", "")
    require(moving in ("", "rest", *WAYS), "one_of", name="moving", names=", ".join([*WAYS, "rest"]))
    half = (max(3, sketch.span(name) // 2 + 2), 1 + any(len(forces[way]) > 1 for way in _AXES[0]))
    x, y = half
    sketch.line((-x, -y), (x, -y), (x, y), (-x, y), (-x, -y))
    sketch.label(name, [(0, 0)])
    rows = (sketch.height - 2 * y - 1 - bool(moving)) // max(1, bool(forces["up"]) + bool(forces["down"]))
    rooms = (min(_LONGEST, (sketch.width - 1) // 2 - x), min(max(2, rows), 5))
    sizes = [sorted({force.size for way in ways for force in forces[way] if force.shown}) for ways in _AXES]
    scales = _scales(sizes, rooms, fields.number("longest", 0))
    for ways, lengths, room in zip(_AXES, map(_lengths, sizes, scales), rooms, strict=True):
        for way in ways:
            lanes = (0,) if len(forces[way]) == 1 else (-1, 1)
            for force, lane in zip(forces[way], lanes, strict=False):
                _arrow(sketch, force, way, half, lane, lengths[force.size] if force.shown else max(2, room * 2 // 3))
    sketch.cells.mirrored = True
    notes = [say("moving", moving)] if moving else []
    notes += [say("words", "not_to_scale")] * (all(sizes) and scales[0] != scales[1] * TALL)
    sketch.caption("   ".join(notes), "")
    said = [say("forces", way, force=force.spoken) for way in WAYS for force in forces[way]]
    opening = say("forces", "named" if name else "box", name=name)
    return " ".join([opening, *([say("motion", moving)] if moving else []), *(said or [say("forces", "none")])])


def forces_in(fields: Fields) -> Forces:
    sizes = {way: fields.numbers(way, 0, 2) for way in WAYS}
    labels = fields.named_labels({way: ["="] * len(sizes[way]) for way in WAYS})
    forces = {}
    for way in WAYS:
        require(all(size >= 0 for size in sizes[way]), "at_least", name=way, least=0)
        pairs = zip(sizes[way], labels.texts(way, len(sizes[way]), "="), strict=True)
        forces[way] = [amount(size, label, " N") for size, label in pairs if size or label != "="]
    return forces


def _scales(axes: list[list[Fraction]], rooms: tuple[int, int], longest: Fraction) -> list[float]:
    """One scale for both axes, unless that would shrink the arrows of one to stubs."""
    own = [room / float(max([*sizes, longest]) or 1e-9) for room, sizes in zip(rooms, axes, strict=True)]
    shared = min(own[0], own[1] * TALL if axes[1] else own[0])
    scales = [shared, shared / TALL]
    if any(
        sizes and float(sizes[-1]) * scale < least for sizes, scale, least in zip(axes, scales, (4, 2), strict=True)
    ):
        return own
    return scales


def _lengths(sizes: list[Fraction], scale: float) -> dict[Fraction, int]:
    """Rounding never makes unequal forces look balanced."""
    lengths, longer = {}, _LONGEST + 1
    for smaller, size in reversed(list(enumerate(sizes))):
        lengths[size] = longer = max(smaller + 1, min(longer - 1, nearest(float(size) * scale)))
    return lengths


def _arrow(sketch: Sketch, force: Amount, way: str, half: tuple[int, int], lane: int, length: int) -> None:
    across, down = WAYS[way]
    start = (across * half[0] + abs(down) * lane * 2, down * half[1] + abs(across) * lane)
    tip = (start[0] + across * length, start[1] + down * length)
    which = "arrow" if force.shown else "unknown_arrow"
    pick = Pick(f"{force.label} {way}" if force.shown else force.label, say("picks", which, label=force.label))
    sketch.line(start, tip, role="accent", style="" if force.shown else "dashed", pick=pick)
    sketch.line(start, start)  # The joint belongs to the box.
    sketch.symbol(tip, way, "accent", pick)
    if down:
        spots = [sketch.beside(force.label, tip, lane or 1)]
    else:
        out = max(length / 2 + 0.5, (sketch.span(force.label) + 3) / 2)
        spots = [(start[0] + across * out, start[1] + (lane or -1))]
    sketch.label(force.label, spots, force.role, pick)


KINDS = {"forces": draw}
