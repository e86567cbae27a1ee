"""Fitting into other people's tools."""
