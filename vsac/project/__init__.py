"""Specs on disk: finding, loading, building and freshness."""
