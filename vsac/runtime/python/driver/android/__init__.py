"""Android phones and emulators, through adb and the `uiautomator2` client."""

from .device import Android

__all__ = ["Android"]
