Search for crime movies directed by Curry from year 1995.
