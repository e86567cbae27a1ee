"""Guarding a live agent: a session on a device, or a server for apps that report their state."""
