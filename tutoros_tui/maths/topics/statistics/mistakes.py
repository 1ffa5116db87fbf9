"""What each of these mistakes gives is written beside the formula that it spoils."""

from tutoros_tui.maths.derivations.kind import register_slips

register_slips("statistics")
