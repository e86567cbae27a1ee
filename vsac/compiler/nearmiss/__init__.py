"""Near misses: for each check, the closest case that breaks it."""
