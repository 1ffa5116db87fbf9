"""A class with no network: its roster and assignments, sync through any folder, reports and worksheets."""
