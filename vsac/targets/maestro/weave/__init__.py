"""Inserting reads and guards into a Maestro flow that a team already has."""
