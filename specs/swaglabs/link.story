Log in as "standard_user". Then follow the link. Check that the details name is "Sauce Labs Backpack".
