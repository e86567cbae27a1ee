"""The part of a generated monitor that is the same for every app."""
