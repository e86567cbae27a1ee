"""The developer library, through which an app reports its own state."""
