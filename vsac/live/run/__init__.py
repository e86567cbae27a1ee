"""Runners: the ways of carrying out a plan."""
