"""The compiler: text in, IR and diagnostics out. It touches no file, device or model."""
