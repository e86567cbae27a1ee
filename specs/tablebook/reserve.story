Reserve Chez Ada for today before 7 PM. If that is not available, do nothing.
