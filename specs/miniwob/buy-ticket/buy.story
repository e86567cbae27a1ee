Buy the ticket with the cheapest cost.
