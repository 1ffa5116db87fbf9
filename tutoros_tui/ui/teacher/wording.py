"""The words of the teacher's screens."""

from tutoros_tui.words import Phrasebook

shown = Phrasebook("teacher_screens")
command_for = shown.command
