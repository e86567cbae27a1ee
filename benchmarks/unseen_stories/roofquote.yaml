app: roofquote
locale: en_US
predicates:
  Quote:
    description: The roofing quote that is open.
    variables:
      contractor: {type: text, description: The roofing company that made the quote.}
      material: {type: enum, values: [Asphalt, Metal, Slate, Tile], description: The roofing material.}
      price: {type: number, currency: USD, description: The quoted price.}
      warranty_years: {type: number, description: The length of the warranty in years.}
      start_date: {type: date, description: The day the work would start.}
      tear_off: {type: boolean, description: Whether removing the old roof is included.}
  Inspection:
    description: The roof inspection about to be requested.
    variables:
      address: {type: text, description: The street address of the house.}
      date: {type: date, description: The day of the visit.}
      reason: {type: enum, values: [Leak, Storm damage, Home sale], description: Why the roof is inspected.}
      drone: {type: boolean, description: Whether a drone survey is added.}
  Result:
    description: The outcome of the last request.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  AcceptQuote:
    description: Accept the open quote.
    requires: [Quote.contractor]
    clears: [Result]
  DeclineQuote:
    description: Decline the open quote.
    requires: [Quote.contractor]
    clears: [Result]
  RequestInspection:
    description: Request the roof inspection.
    clears: [Result]
