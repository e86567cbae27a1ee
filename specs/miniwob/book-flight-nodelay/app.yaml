app: miniwob_book_flight_nodelay
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/book-flight-nodelay.html
    inject: ../seed.js
    options: {seed: 2}
predicates:
  Trip:
    description: The one-way trip to find flights for.
    on: {id: menu}
    keep: [{id: results}]
    variables:                        # a field shows both names of an airport: "Aspen, CO (ASE)"
      from_city:
        type: text
        description: The city to fly from, such as "Aspen, CO".
        read: {id: flight-from, pattern: &city '^(.+) \([A-Z]+\)$'}
      from_code:
        type: text
        description: The code of the airport to fly from, such as "ASE".
        read: {id: flight-from, pattern: &code '^.+ \(([A-Z]+)\)$'}
      to_city:
        type: text
        description: The city to fly to, such as "Aspen, CO".
        read: {id: flight-to, pattern: *city}
      to_code:
        type: text
        description: The code of the airport to fly to, such as "ASE".
        read: {id: flight-to, pattern: *code}
      date: {type: date, description: The day of departure., read: {id: datepicker}}
  Flight:
    description: A flight on offer.
    on: {id: results}
    rows: {css: .flight}
    variables:
      price: {type: number, currency: USD, read: {css: .flight-price, pattern: "Book flight for (.+)"}}
      duration: {type: duration, read: {css: .time-duration}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Book:
    description: Book a flight.
    tap: {css: .flight-price}
    row: Flight
    requires: [Trip.date]
    clears: [Episode]
screens:
  Search:
    on: {id: menu}
    set:
      Trip.from_city: &from
        open: {fill: {id: flight-from}, with: $value}
        choose: {css: .ui-menu-item-wrapper}
      Trip.from_code: *from
      Trip.to_city: &to
        open: {fill: {id: flight-to}, with: $value}
        choose: {css: .ui-menu-item-wrapper}
      Trip.to_code: *to
      Trip.date:                      # the calendar opens on its last month
        - {tap: {id: datepicker}}
        - {tap: {css: .ui-datepicker-prev}, until: {css: .ui-datepicker-month, text: $value}, format: MMMM}
        - {tap: {css: .ui-datepicker-calendar a, text: $value}, format: d}
    moves:
      Results: {tap: {id: search}}
  Results:
    on: {id: results}
    shows: [Episode]
    actions: [Book]
