"""Comparing two versions of a spec by the attempts that each allows, with a solver."""
