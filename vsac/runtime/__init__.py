"""The source files that generated code carries, a folder a language."""
