"""Android phones and emulators, through adb and the `uiautomator2` client."""

from vsac.devices.android.device import Android

__all__ = ["Android"]
