"""Stories to rules: the only part of vsac that calls a model."""
