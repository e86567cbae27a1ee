"""The planner: from rules and screens to the steps of a run."""
