"""Devices: what a session looks at and acts on."""
