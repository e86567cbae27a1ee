"""A live app under a monitor: look, act once, settle, verify."""
