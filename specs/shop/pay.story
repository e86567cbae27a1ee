Pay for the basket if the total equals the sum of the item prices.
