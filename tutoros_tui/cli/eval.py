"""`tutoros eval`: simulated learners against the real tutor."""

import typer


def register(app: typer.Typer) -> None:
    app.command("eval")(evaluate)


def evaluate(turns: int = 2000, seed: int = 0, lesson: str = "", jobs: int = 1) -> None:
    """Test the tutor with simulated learners."""
    from tutoros_tui.evaluation.simulation import run_simulation
    from tutoros_tui.evaluation.tutors import Tutors
    from tutoros_tui.settings import load_settings

    tally = run_simulation(Tutors(load_settings()), turns, seed, lesson, jobs)
    for group in tally.failures:
        print(f"\n{group.fault.check}: {group.fault.kind} ({group.count})\n  {group.shortest.setup}")
        for message, reply in group.shortest.lines:
            print(f"  > {message}\n    {reply}")
        print("  at fault:", group.fault.detail, "\n  others:", group.details)
    for group in tally.remarks:
        print(f"{group.fault.check}: {group.fault.kind} ({group.count})", group.details)
    print(tally.turns, "turns", dict(tally.counts))
    raise typer.Exit(bool(tally.failures))
