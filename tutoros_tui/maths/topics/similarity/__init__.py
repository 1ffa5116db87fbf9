"""Scale factors and similar shapes."""
