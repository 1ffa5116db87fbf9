"""Rooms in which no one speaks."""

import numpy

RATE = 16000


def noises():
    chance, time = numpy.random.default_rng(0), numpy.arange(4 * RATE) / RATE
    hiss = chance.normal(size=len(time))
    rumble = numpy.convolve(hiss, numpy.ones(60) / 8, "same")
    sounds = {
        "silence": 0 * hiss,
        "hiss": hiss,
        "a fan": rumble,
        "mains hum": numpy.sin(2 * numpy.pi * 50 * time) + numpy.sin(2 * numpy.pi * 150 * time) / 2,
        "typing": hiss * numpy.exp(-(time % 0.23) * 150),
        "a door": rumble * numpy.exp(-abs(time - 2) * 12),
        "a bell": numpy.sin(2 * numpy.pi * 880 * time) * numpy.exp(-(time % 1) * 3),
        "breathing": rumble * numpy.sin(time * 2) ** 4,
    }
    return {f"{name} at {level}": sound * level for name, sound in sounds.items() for level in (0.002, 0.2)}
