"""Drafting app.yaml from screens or a flow, and showing what a schema reads on a screen."""
