"""Bytes to text, for the files that people save from any editor or spreadsheet."""


def text_in(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Names and maths are too odd to be scored as a language, so the first encoding that fits is taken.
    fits = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False)
    return str(min(fits, key=lambda fit: (not fit.bom, fit.encoding != "utf_8"))) if fits else None
