"""Driving an app: inspect, act once, verify. `run`, `guard` and generated tests share it."""
