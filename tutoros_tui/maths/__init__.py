"""Text -> tree -> verdict, mistake, next step. Pure and exact: no floats, and typed text is never run."""
