from tutoros_tui.kernel.labels import LearnerState
from tutoros_tui.kernel.policy import rules
from tutoros_tui.kernel.replies import REPLIES
from tutoros_tui.language.meaning import Intent
from tutoros_tui.words import words


def test_every_rule_names_only_things_that_exist():
    for rule in rules():
        assert set(rule.replies) <= REPLIES.keys(), rule.name
        assert set(rule.intent or ()) <= set(Intent), rule.name
        assert set(rule.learner or ()) <= set(LearnerState), rule.name
        assert rule.open in ("", "observed", *words("kernel/voice")), rule.name


def test_the_last_rule_fits_anything():
    last = rules()[-1]
    assert not (last.intent or last.finding or last.learner or last.signs)
