Open the product "Sauce Labs Backpack". Check that the details name is "Sauce Labs Backpack".
