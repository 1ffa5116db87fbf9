"""The words of the teacher's screens."""

from tutoros_tui.words import Phrasebook

shown = Phrasebook("ui/teacher/words")
command_for = shown.command
