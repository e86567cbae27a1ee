Log in. The products show within 4 seconds.
