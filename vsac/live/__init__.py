"""Live apps: the devices, and `run` and `guard` over one session."""
