Enter the username "vina" and the password "US" into the text fields and press login.
