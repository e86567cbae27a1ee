"""A stand-in for an adb server and its phones, on loopback. The real clients run against it."""
