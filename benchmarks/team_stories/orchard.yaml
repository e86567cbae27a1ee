app: orchard
locale: en_US
predicates:
  Block:
    description: The conditions in the orchard right now.
    variables:
      wind: {type: number, description: The wind speed in miles per hour.}
      raining: {type: boolean, description: Whether it is raining.}
  Spray:
    description: The spray job about to be scheduled.
    variables:
      product: {type: enum, values: [Copper, Sulfur, Neem oil, Kaolin], description: What is sprayed.}
      field: {type: text, description: 'The field to spray, such as "Top Meadow".'}
      gallons: {type: number, description: How many gallons of mix are used.}
      date: {type: date, description: The day of spraying.}
      notify_neighbors: {type: boolean, description: Whether the neighbors get a notice.}
  Harvest:
    description: The picking crew order about to be placed.
    variables:
      variety: {type: enum, values: [Gala, Fuji, Honeycrisp], description: The apple variety to pick.}
      pickers: {type: number, description: How many pickers come.}
      start: {type: time, description: When the crew starts.}
      bin_rate: {type: number, currency: USD, description: The pay for each bin.}
  Result:
    description: The outcome of the spray job or crew order.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  ScheduleSpray:
    description: Schedule the spray job.
    requires: [Spray.product]
    clears: [Result]
  OrderCrew:
    description: Order the picking crew.
    requires: [Harvest.variety]
    clears: [Result]
